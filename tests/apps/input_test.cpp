#include "apps/common/window/input_devices.hpp"
#include "apps/common/window/screen.hpp"
#include "apps/common/window/timestep.hpp"
#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

/// Braces would clear only the union's first member.
SDL_Event blank_event(Uint32 type) {
    SDL_Event event;
    SDL_zero(event);
    event.type = type;
    return event;
}

using namespace std::chrono_literals;

struct Devices : Controls {
    void handle(const SDL_Event& event) {
        const DeviceEvent made = input.handle(event);
        if (const auto* one = std::get_if<Press>(&made))
            press(one->device, game, preferences, one->name, one->is_down);
        if (const auto* plug = std::get_if<Plug>(&made)) release(plug->device);
        const auto* lean = std::get_if<Lean>(&made);
        if (lean && lean->is_left) move_stick(lean->device, lean->is_horizontal, lean->amount);
        if (lean && !lean->is_left)
            move_right_stick(lean->device, lean->is_horizontal, lean->amount);
    }
    Keys next_tick() { return Controls::next_tick().keys; }

    /// Offers every built-in control.
    Content game = [] {
        Content content;
        content.offers_rewind = true;
        content.controls.note_uses_in("keys.held('item2') keys.held('click')");
        return content;
    }();
    InputDevices input;
    Preferences preferences;
};

void key(Devices& controls, SDL_Scancode position, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym.scancode = position;
    // What the W position types on a French keyboard.
    event.key.keysym.sym = SDLK_z;
    controls.handle(event);
}

void tap(Devices& controls, SDL_Scancode position) {
    key(controls, position, true);
    key(controls, position, false);
}

TEST(Keyboard, ATapShorterThanATickStillCounts) {
    Devices controls;
    tap(controls, SDL_SCANCODE_RIGHT);
    EXPECT_EQ(controls.next_tick(), Keys{Key::right});
    EXPECT_EQ(controls.next_tick(), Keys{});
}

TEST(Keyboard, SeveralTapsInOneTickEachCountInOrder) {
    Devices controls;
    for (const SDL_Scancode position : {SDL_SCANCODE_D, SDL_SCANCODE_A, SDL_SCANCODE_A})
        tap(controls, position);
    for (const Keys expected :
         {Keys{Key::right}, Keys{Key::left}, Keys{}, Keys{Key::left}, Keys{}}) {
        EXPECT_EQ(controls.next_tick(), expected);
    }
}

TEST(Keyboard, GoesByPositionAndHoldsWhileEitherKeyIsDown) {
    Devices controls;
    key(controls, SDL_SCANCODE_W, true);
    tap(controls, SDL_SCANCODE_UP);
    EXPECT_EQ(controls.next_tick(), Keys{Key::up});
    EXPECT_EQ(controls.next_tick(), Keys{Key::up});
    key(controls, SDL_SCANCODE_W, false);
    EXPECT_EQ(controls.next_tick(), Keys{});
}

TEST(Keyboard, LetsGoOfAKeyThatWasReboundWhileDown) {
    Devices controls;
    key(controls, SDL_SCANCODE_X, true);
    EXPECT_EQ(controls.next_tick(), Keys{Key::attack});
    bind_control(controls.game, &Control::keyboard, controls.preferences.keyboard, "jump", "X");
    key(controls, SDL_SCANCODE_X, false);
    EXPECT_EQ(controls.next_tick(), Keys{});
    tap(controls, SDL_SCANCODE_X);
    EXPECT_EQ(controls.next_tick(), Keys{Key::jump});
}

TEST(ControlTable, EachDefaultBindingIsKnownToSdlAndWorksItsControl) {
    const GameControls built_in;
    for (const Control& control : built_in.all()) {
        if (control.id == Key::click) continue;
        for (const std::string& name : control.keyboard) {
            Devices controls;
            key(controls, SDL_GetScancodeFromName(name.c_str()), true);
            EXPECT_TRUE(controls.is_held(control.id)) << name;
            EXPECT_EQ(controls.next_tick(), keys_called(control.name)) << name;
        }
        Devices controls;
        SDL_Event event = blank_event(SDL_CONTROLLERBUTTONDOWN);
        event.cbutton.state = SDL_PRESSED;
        event.cbutton.button = SDL_GameControllerGetButtonFromString(control.pad.at(0).c_str());
        controls.handle(event);
        EXPECT_TRUE(controls.is_held(control.id)) << control.name;
    }
}

TEST(ControlTable, EachButtonThatAGameMayNameIsSpeltAsSdlSpellsIt) {
    for (const std::string_view button : split(keyboard_buttons, "|")) {
        if (is_mouse_button(button)) continue;
        EXPECT_EQ(SDL_GetScancodeName(SDL_GetScancodeFromName(std::string(button).c_str())),
                  button);
    }
    for (const ButtonInfo& button : pad_buttons) {
        const std::string name(button.name);
        EXPECT_TRUE(SDL_GameControllerGetButtonFromString(name.c_str()) >= 0 ||
                    SDL_GameControllerGetAxisFromString(name.c_str()) >= 0)
            << name;
    }
}

TEST(Mouse, AClickStaysWhereItWasMade) {
    Controls controls;
    for (const Point at : {Point{5, 6}, Point{70, 80}}) {
        controls.point_at(at);
        controls.press_control(Controls::keyboard, Key::click, true);
        controls.press_control(Controls::keyboard, Key::click, false);
    }
    controls.point_at({9, 9});
    EXPECT_EQ(controls.next_tick(), (PlayerInput{{Key::click}, Point{5, 6}}));
    EXPECT_EQ(controls.next_tick(), (PlayerInput{{}, Point{5, 6}}));
    EXPECT_EQ(controls.next_tick(), (PlayerInput{{Key::click}, Point{70, 80}}));
    EXPECT_EQ(controls.next_tick(), (PlayerInput{{}, Point{70, 80}}));
    EXPECT_EQ(controls.next_tick(), (PlayerInput{{}, Point{9, 9}}));
}

TEST(Keyboard, ALongPasteIsSpreadOverTicksInWholeLetters) {
    std::string pasted = "a";
    for (int count = 0; count < 40; ++count) pasted += "é語";
    Controls controls;
    controls.type(pasted);
    std::string typed;
    for (int tick = 0; tick < 8; ++tick) {
        const TypedText text = controls.next_tick().text;
        EXPECT_EQ(find_invalid_utf8(text.view()), std::string::npos);
        typed += text.view();
    }
    EXPECT_EQ(typed, pasted);
}

TEST(GamePad, HasARightStickWithADeadZoneAndTriggersThatDoNotChatter) {
    Devices controls;
    controls.preferences.pad["jump"] = {"righttrigger"};
    const auto after_moving = [&](SDL_GameControllerAxis axis, Sint16 value) {
        SDL_Event event = blank_event(SDL_CONTROLLERAXISMOTION);
        event.caxis.axis = axis;
        event.caxis.value = value;
        controls.handle(event);
        return controls.Controls::next_tick();
    };
    EXPECT_EQ(after_moving(SDL_CONTROLLER_AXIS_RIGHTX, 6000).stick, Stick{});
    EXPECT_EQ(after_moving(SDL_CONTROLLER_AXIS_RIGHTX, 19660).stick, (Stick{50, 0}));
    EXPECT_EQ(after_moving(SDL_CONTROLLER_AXIS_RIGHTX, 32767).stick, (Stick{100, 0}));
    EXPECT_EQ(after_moving(SDL_CONTROLLER_AXIS_RIGHTY, -32768).stick, (Stick{71, -71}));
    for (const auto& [depth, jumps] :
         {std::pair<Sint16, bool>{9000, false}, {12000, true}, {9000, true}, {3000, false}})
        EXPECT_EQ(after_moving(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, depth).keys.has(Key::jump), jumps);
    controls.release(0);
    EXPECT_EQ(controls.Controls::next_tick(), PlayerInput{});
}

TEST(ControlTable, GivesTheHelp) {
    EXPECT_THAT(lintel({"play", "--help"}).out,
                HasSubstr("X attacks, Z acts, Space jumps, C uses an item,\nand P"));
}

void walk_with_a_pad_that_comes_and_goes() {
    Devices controls;
    const auto next_tick = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event);
        return controls.next_tick();
    };
    EXPECT_EQ(next_tick(), Keys{});
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    EXPECT_EQ(next_tick(), Keys{});

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    EXPECT_EQ(next_tick(), Keys{Key::up});
    for (const auto& [lean, expected] : {std::pair{12000, Keys{Key::up}},
                                         {20000, {Key::up, Key::right}},
                                         {12000, {Key::up, Key::right}},
                                         {-20000, {Key::up, Key::left}}}) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(lean));
        EXPECT_EQ(next_tick(), expected) << lean;
    }
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    EXPECT_EQ(next_tick(), Keys{});
}

TEST(GamePad, WorksOncePluggedInAndLetsGoWhenPulledOut) {
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    walk_with_a_pad_that_comes_and_goes();
    SDL_Quit();
}

TEST(GamePad, FaceButtonsGoByTheirPlacesWhateverTheirLabels) {
    start_pads();
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, 2, 0);
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
    // As SDL's own list has some pads: once by label, and once by place.
    for (const char* mapping : {"a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
                                "a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"})
        SDL_GameControllerAddMapping(fmt::format("{},Pad,{}", guid.data(), mapping).c_str());
    SDL_GameController* pad = SDL_GameControllerOpen(device);
    EXPECT_EQ(SDL_GameControllerGetBindForButton(pad, SDL_CONTROLLER_BUTTON_A).value.button, 0);
    SDL_Quit();
}

TEST(GamePad, Rumbles) {
    ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    std::vector<int> strengths;
    SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                .naxes = SDL_CONTROLLER_AXIS_MAX,
                                .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                .userdata = &strengths};
    pad.Rumble = [](void* heard, Uint16 strength, Uint16) {
        static_cast<std::vector<int>*>(heard)->push_back(strength);
        return 0;
    };
    SDL_JoystickAttachVirtualEx(&pad);
    {
        Devices controls;
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) controls.handle(event);
        controls.input.rumble({50, 10}, [](int) { return true; });
        controls.input.rumble({100, 0}, [](int) { return true; });
        EXPECT_THAT(strengths, ElementsAre(0x7fff, 0));
    }
    SDL_Quit();
}

TEST(FixedTimestep, GivesSixtyTicksASecondAtAnyRefreshRate) {
    for (const int hertz : {24, 30, 50, 59, 60, 75, 144, 240}) {
        FixedTimestep timestep;
        int ticks = 0;
        for (int frame = 1; frame <= hertz * 100; ++frame) {
            const FixedTimestep::Time now = FixedTimestep::Time(1s) * frame / hertz;
            ticks += timestep.take_ticks(now);
            ASSERT_GT(timestep.next_tick_at(), now);
        }
        EXPECT_EQ(ticks, 6000) << hertz;
    }
}

TEST(FixedTimestep, WakesForExactlyOneTickAndDoesNotRaceAfterAStall) {
    FixedTimestep timestep;
    for (int frame = 0; frame < 200; ++frame)
        ASSERT_EQ(timestep.take_ticks(timestep.next_tick_at()), 1);
    EXPECT_EQ(timestep.take_ticks(1h), 1);
    EXPECT_EQ(timestep.take_ticks(1h + 50ms), 3);
}

TEST(FixedTimestep, SlowsToTheGameSpeedWithNoJump) {
    FixedTimestep timestep;
    EXPECT_EQ(timestep.take_ticks(100ms), 6);
    timestep.set_speed(70);
    int ticks = 0;
    for (; timestep.next_tick_at() <= 10s + 101ms; ++ticks)
        ASSERT_EQ(timestep.take_ticks(timestep.next_tick_at()), 1);
    EXPECT_EQ(ticks, 420);
}

TEST(Letterbox, ScalesByWholeNumbersAndCentres) {
    EXPECT_EQ(letterbox({320, 180}, {1920, 1080}), (Rect{0, 0, 1920, 1080}));
    EXPECT_EQ(letterbox({320, 180}, {800, 450}), (Rect{80, 45, 720, 405}));
    EXPECT_EQ(letterbox({320, 180}, {2000, 400}), (Rect{680, 20, 1320, 380}));
    EXPECT_EQ(letterbox({320, 180}, {300, 100}), (Rect{61, 0, 238, 100}));
    EXPECT_EQ(letterbox({2560, 1440}, {1920, 1200}), (Rect{0, 60, 1920, 1140}));
}

}  // namespace
}  // namespace lintel::test
