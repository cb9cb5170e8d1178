"""The Contacts sheet: a live scene, in which each row has the two queries of an encounter."""
