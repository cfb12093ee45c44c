lintel_module(content USES core)
