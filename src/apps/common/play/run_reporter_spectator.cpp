#include "apps/common/play/run_reporter_spectator.hpp"

#include "apps/common/play/run_reporter_state_line.hpp"
#include "apps/common/play/terminal_terminal.hpp"

namespace lintel {

Result<void> Spectator::print_state() {
    return print_result(state_line(game_, request_.actors, request_.draw_list, request_.progress));
}

Result<void> Spectator::observe() {
    print_warnings(game_.take_warnings());
    Result<void> status = request_.trace ? print_state() : Result<void>{};
    return status && pictures_.wants_every_frame() ? pictures_.add_frame(game_.draw(request_.draw))
                                                   : status;
}

Result<void> Spectator::finish() {
    Result<void> status =
        pictures_.finish(pictures_.wants_last_frame() ? game_.draw(request_.draw) : Frame{});
    if (status && !request_.trace) status = print_state();
    print_warnings(game_.take_warnings());
    return status;
}

}  // namespace lintel
