#include "game/scripted_world.hpp"

#include "game/system_services.hpp"
#include "platform/process.hpp"
#include "save/format_1.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

std::string label_of(const Map& map) {
    for (const Field& field : map.fields) {
        const auto* title = std::get_if<std::string>(&field.value);
        if (field.name == "title" && title != nullptr && !title->empty()) return *title;
    }
    return std::filesystem::path(map.name).stem().string();
}

/// Answers from a log, and changes nothing outside the game.
class ReplayHost final : public HostApi {
public:
    ReplayHost(Playback& playback, ScriptedWorld& game) : playback_(playback), game_(game) {}

    Values ask(const Request& request) override { return replay_answer(playback_, request, game_); }
    void print(std::string_view /*line*/) override {}

private:
    Playback& playback_;
    ScriptedWorld& game_;
};

}  // namespace

/// Passes the scripts' requests on, logs each answer, and queues what must wait for the tick's end.
class ScriptedWorld::LoggingHost final : public HostApi {
public:
    LoggingHost(ScriptedWorld& game, HostApi& host) : game_(game), host_(host) {}

    VmEnvironment environment() {
        return {game_.world(), *this, game_.warnings_, &game_.behaviors_,
                &game_.state_.visit->snapshot};
    }

    Values ask(const Request& request) override {
        Values answer = host_.ask(request);
        game_.state_.visit->input_log.add_answer(request.kind, answer);
        PendingRequests& pending = game_.pending();
        const auto* save = answer.size() == 2 ? std::get_if<std::string>(&answer[1]) : nullptr;
        if (request.kind == RequestKind::load && save != nullptr && answer[0] == Value(true)) {
            pending.load = *save;
            answer.pop_back();
        } else if (request.kind == RequestKind::restart) {
            pending.load = pending.load.value_or("");
            pending.restarts = true;
        } else if (request.kind == RequestKind::save &&
                   (answer.empty() || answer[0] != Value(false))) {
            pending.saves.push_back(request);
        }
        return answer;
    }

    void print(std::string_view line) override { host_.print(line); }

private:
    ScriptedWorld& game_;
    HostApi& host_;
};

ScriptedWorld::ScriptedWorld(std::unique_ptr<const Content> content, World world, Warnings warnings,
                             NativeBehaviors behaviors)
    : content_(std::move(content)),
      state_{std::move(world)},
      warnings_(std::move(warnings)),
      behaviors_(std::move(behaviors)) {
    LINTEL_ASSERT(&state_.world.content() == content_.get());
}

void ScriptedWorld::begin_visit(MapEntry map_entry, HostApi& host) {
    const bool is_new_game = map_entry.kind == MapEntry::Kind::start && !map_entry.spawn;
    state_.visit = {
        std::make_shared<const MapEntry>(std::move(map_entry)), {}, first_snapshot(world())};
    constexpr std::size_t typical_holds = 1024;
    state_.visit->input_log.holds.reserve(typical_holds);
    world().outbox.sounds.clear();
    for (Player& player : world().party()) player.devices.begin_visit();
    LoggingHost logging(*this, host);
    if (const Result<void> entered = vm_.enter(logging.environment(), is_new_game); !entered)
        fault_ = entered.error();
    sounds_.insert(sounds_.end(), world().outbox.sounds.begin(), world().outbox.sounds.end());
}

Result<void> ScriptedWorld::enter(const MapEntry& map_entry, HostApi& host) {
    return world_after(*content_, map_entry, warnings_).map([&](World made) {
        state_ = {std::move(made)};
        fault_.reset();
        sounds_.clear();
        state_.neighbours.enter(world(), std::nullopt);
        begin_visit(map_entry, host);
        state_.neighbours.update(world());
    });
}

bool ScriptedWorld::step(const Input& input, HostApi& host) {
    LINTEL_ASSERT(has_visit() && !fault_);
    World& world = state_.world;
    update_safe_point();
    state_.visit->input_log.add(input);
    world.progress.language = input.language;
    const std::uint32_t clock = world.clock;
    admit(world, input.partners);
    std::array<Keys, max_players> keys;
    for (Player& player : world.party()) {
        // One who has stopped playing stays until a fade is over.
        static constexpr PlayerInput idle;
        const PlayerInput* given = input.of(player.number);
        if (given == nullptr) given = &idle;
        player.devices.begin_tick(*given, input.text_options, input.has_new_options);
        keys[player.number] = given->keys;
    }
    step_together(world, keys);

    LoggingHost logging(*this, host);
    const VmEnvironment environment = logging.environment();
    const Result<bool> may_leave = vm_.step(environment, world.clock != clock).and_then([&] {
        keep_together(world);
        if (!is_leaving(world)) {
            if (world.clock != clock) world.outbox.has_told_of_leaving = false;
            return Result<bool>(true);
        }
        if (world.outbox.hears_of_leaving && !std::exchange(world.outbox.has_told_of_leaving, true))
            world.emit({.kind = EventKind::leave,
                        .actor = world.hero(),
                        .word = content_->maps[next_map(world)].name});
        return vm_.finish_jobs(environment);
    });
    sounds_.assign(world.outbox.sounds.begin(), world.outbox.sounds.end());
    if (!may_leave) fault_ = may_leave.error();

    auto crossing = may_leave.value_or(false) ? travel(world, warnings_) : std::nullopt;
    if (crossing) {
        state_.neighbours.enter(world, std::move(crossing->left));
        begin_visit(std::move(crossing->map_entry), host);
    }
    state_.neighbours.update(world);
    return crossing.has_value();
}

ScriptedWorld::Keyframe ScriptedWorld::keyframe() const {
    LINTEL_ASSERT(!fault_);
    Keyframe copy{state_, vm_.memory()};
    copy.bytes = state_.world.bytes() + state_.neighbours.bytes() + copy.scripts.size() +
                 visit().input_log.bytes();
    return copy;
}

void ScriptedWorld::restore(const Keyframe& keyframe) {
    LINTEL_ASSERT(&keyframe.state.world.content() == content_.get());
    state_ = keyframe.state;
    vm_.restore(keyframe.scripts);
    fault_.reset();
}

void ScriptedWorld::update_safe_point() {
    if (!fault_ && is_safe_point(world())) update_snapshot(state_.visit->snapshot, world());
}

Save ScriptedWorld::make_save(std::string label) {
    const Visit& current = visit();
    const World& world = state_.world;
    update_safe_point();
    if (label.empty()) label = label_of(world.map());
    const auto now = std::chrono::duration_cast<std::chrono::microseconds>(
        std::chrono::system_clock::now().time_since_epoch());
    Save save{{std::move(label), world.tick, world.hero().health, world.progress.max_health,
               std::max<std::int64_t>(now.count(), 0), content_->game_id, content_->title},
              current.snapshot};
    if (!fault_ && current.input_log.end().ticks <= InputLog::max_ticks)
        save.tail = {*current.map_entry, current.input_log, hash_of(world)};
    return save;
}

const Visit& ScriptedWorld::visit() const {
    LINTEL_ASSERT(has_visit());
    return *state_.visit;
}

void ScriptedWorld::restore_entry_point(const Destination& entry) {
    if (has_visit() && entry.map == world().map_index()) state_.visit->snapshot.entry = entry;
}

bool ScriptedWorld::has_begun() const {
    return visit().map_entry->kind != MapEntry::Kind::start || world().clock > 0;
}

std::optional<SaveLoader::Outcome> SaveLoader::begin(ScriptedWorld& game) {
    if (!save_.tail) return Outcome::no_tail;
    playback_ = {&save_.tail->input_log};
    ReplayHost host(playback_, game);
    if (!game.enter(save_.tail->map_entry, host)) return Outcome::diverged;
    // The snapshot may have been taken before the map's scripts first ran.
    has_met_snapshot_ =
        !save_.tail->hash && format_1::meets_snapshot(save_, game.world(), &game.visit().snapshot);
    return std::nullopt;
}

void SaveLoader::play_tick(ScriptedWorld& game, HostApi& host) {
    game.step(playback_.take_input(), host);
    if (save_.tail->hash) return;
    const auto press = [&](Keys keys) {
        game.step({{keys}, game.world().progress.language}, host);
        return !game.fault();
    };
    if (!game.fault())
        format_1::answer_question_again(save_, playback_, game.world(), game.visit().input_log,
                                        press);
    const Visit& visit = game.visit();
    has_met_snapshot_ |= format_1::meets_snapshot(
        save_, game.world(), visit.input_log.end().ticks == 0 ? &visit.snapshot : nullptr);
}

std::optional<SaveLoader::Outcome> SaveLoader::advance(ScriptedWorld& game,
                                                       std::chrono::milliseconds slice) {
    LINTEL_ASSERT(playback_.input_log != nullptr);
    using Clock = std::chrono::steady_clock;
    // The wall clock is cheap to read, but runs on while other programs have the processor.
    constexpr std::chrono::milliseconds between_checks{10};
    ReplayHost host(playback_, game);
    for (const Clock::time_point end = Clock::now() + slice; Clock::now() < end;) {
        const auto began = processor_time();
        const Clock::time_point next_check = Clock::now() + between_checks;
        const bool is_late = seconds_ >= max_seconds_;
        while (!is_late && !game.fault() && !playback_.is_over() && Clock::now() < next_check)
            play_tick(game, host);
        seconds_ += (processor_time() - began).count();
        if (game.fault()) return Outcome::diverged;
        if (playback_.is_over())
            return matches_save(game.world()) ? Outcome::exact : Outcome::diverged;
        if (is_late) return Outcome::too_slow;
    }
    return std::nullopt;
}

bool SaveLoader::matches_save(const World& world) const {
    if (save_.tail->hash) return hash_of(world) == *save_.tail->hash;
    return has_met_snapshot_ && world.hero().health == save_.heading.health;
}

double SaveLoader::progress() const {
    const double played = static_cast<double>(playback_.position.ticks) /
                          std::max(save_.tail->input_log.end().ticks, 1U);
    constexpr double nearly_done = 0.99;
    return std::min(std::max(played, seconds_ / max_seconds_), nearly_done);
}

Destination place_to_resume(ScriptedWorld& game, const Snapshot& snapshot) {
    const InputLog no_answers;
    Playback playback{&no_answers};
    ReplayHost host(playback, game);
    const bool is_unsafe = game.enter(map_entry_to(snapshot, snapshot.place), host) &&
                           may_be_shut_in(game.world(), snapshot);
    return is_unsafe ? snapshot.entry : snapshot.place;
}

}  // namespace lintel
