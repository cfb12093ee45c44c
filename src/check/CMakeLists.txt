lintel_module(check USES core content import sim script view)
