"""Settings that change sheets and gear, such as `combatants.ogre.abilities.str`."""
