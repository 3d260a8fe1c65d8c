"""The SFB energy allocation form."""
