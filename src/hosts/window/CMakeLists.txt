lintel_module(window USES core LIBRARIES SDL2::SDL2)
