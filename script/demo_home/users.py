"""Who can sign in."""

from dataclasses import dataclass

from .client import USERNAME, Client

GUEST_USERNAME = "guest"


@dataclass(frozen=True)
class Login:
    """One user's way in."""

    id: str
    username: str
    password: str


async def owner(client: Client, password: str) -> Login:
    """Return the administrator whom onboarding made."""
    return Login((await client.call("auth/current_user"))["id"], USERNAME, password)


async def add_guest(client: Client, password: str) -> Login:
    """Add a user who is no administrator."""
    created = await client.call("config/auth/create", name="Guest", group_ids=["system-users"])
    guest = Login(created["user"]["id"], GUEST_USERNAME, password)
    await client.call(
        "config/auth_provider/homeassistant/create",
        user_id=guest.id,
        username=guest.username,
        password=password,
    )
    return guest
