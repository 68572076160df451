"""The commands of the Explorer and the Inspector. Each keeps to the claims of whoever calls."""

from ..base import Command
from . import changes, cloud, details, listing

COMMANDS = {
    "claims": Command(listing.async_page, listing.FIELDS, for_everyone=True),
    "claim_cloud": Command(cloud.async_cloud, listing.QUERY, for_everyone=True),
    "claim": Command(details.async_details, details.FIELDS, for_everyone=True),
    "review_claim": Command(changes.async_rule, changes.REVIEW, for_everyone=True),
    "forget": Command(changes.async_forget, changes.FORGET, for_everyone=True),
}
