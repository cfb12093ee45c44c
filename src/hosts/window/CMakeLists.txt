lintel_module(window USES core store LIBRARIES SDL2::SDL2)
