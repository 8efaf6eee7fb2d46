#pragma once

#include <chrono>
#include <optional>

namespace cyano {

/// Whether trying again may help. Each error that can tell carries one, as `retry`.
struct Retry
{
    enum Advice {
        Useless,
        /// The cause may go away by itself, as an outage does.
        MayHelp,
        /// Something else has to end first. The request may be repeated, but the engine does not repeat an
        /// operation that has given up waiting.
        WhenFree,
        /// Nothing is wrong: an operation asks the engine to run it again.
        Requested,
    };
    using Pause = std::chrono::duration<double>;

    Retry(Advice advice = Useless, std::optional<Pause> pause = {}) : advice(advice), pause(pause) {}
    static Retry helpsIf(bool helps) { return helps ? MayHelp : Useless; }

    bool mayHelp() const { return advice != Useless; }

    Advice advice;
    /// How long to wait first, if whoever failed has said.
    std::optional<Pause> pause;
};

} // namespace cyano
