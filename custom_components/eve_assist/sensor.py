"""The sensors that tell whether EVE does its work."""

from datetime import datetime
from typing import override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import EveEntity
from .eve import EveConfigEntry
from .runtime import HEALTH_UPDATED

PARALLEL_UPDATES = 0

# Each key is a field of the health report.
SENSORS = (
    SensorEntityDescription(
        key="handled_locally",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
    ),
    SensorEntityDescription(key="llm_calls_saved", state_class=SensorStateClass.TOTAL),
    SensorEntityDescription(
        key="time_saved",
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.SECONDS,
        state_class=SensorStateClass.TOTAL,
        suggested_display_precision=0,
    ),
    SensorEntityDescription(key="claims_stored", state_class=SensorStateClass.MEASUREMENT),
    SensorEntityDescription(key="claims_delivered", state_class=SensorStateClass.TOTAL),
    *(
        SensorEntityDescription(
            key=key,
            device_class=SensorDeviceClass.TIMESTAMP,
            entity_category=EntityCategory.DIAGNOSTIC,
        )
        for key in ("last_store", "last_recall")
    ),
    *(
        SensorEntityDescription(
            key=key, state_class=state_class, entity_category=EntityCategory.DIAGNOSTIC
        )
        for key, state_class in (
            ("queue_length", SensorStateClass.MEASUREMENT),
            ("failures", SensorStateClass.MEASUREMENT),
            ("background_llm_calls", SensorStateClass.TOTAL),
        )
    ),
)


async def async_setup_entry(
    _: HomeAssistant, entry: EveConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    async_add_entities(HealthSensor(entry, description) for description in SENSORS)


class HealthSensor(EveEntity, SensorEntity):
    """One figure of the health report."""

    @property
    @override
    def available(self) -> bool:
        """Whether the database has been read."""
        return self._eve.health.report is not None

    @property
    @override
    def native_value(self) -> float | datetime | None:
        """The figure, or None if it was never measured."""
        return getattr(self._eve.health.report, self.entity_description.key, None)

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the report."""
        self.async_on_remove(self._eve.runtime.listen(HEALTH_UPDATED, self.async_write_ha_state))
