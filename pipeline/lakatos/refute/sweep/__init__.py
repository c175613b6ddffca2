"""Every point in turn, from the simplest upwards."""
