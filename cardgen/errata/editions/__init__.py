"""The older of two editions, and which sheets print differently since."""
