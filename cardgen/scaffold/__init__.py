"""`cardgen new` and `cardgen templates`: files to start from."""
