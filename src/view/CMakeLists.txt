lintel_module(view USES core content sim)
