"""An export is a database of the usual format, with one more table. Migrations apply to it."""
