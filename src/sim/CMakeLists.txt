lintel_module(sim USES core content)
