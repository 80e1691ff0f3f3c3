"""`pack draft`: writes what `regraft.upgrade` finds as a pack, with fixtures."""
