#pragma once

#include <QByteArray>
#include <QSize>

#include <cstdio>
#include <functional>
#include <memory>

namespace cyano::platform {

bool isTerminal(FILE *stream);
/// Calls `read`, and meanwhile the terminal of standard input does not show what is typed.
QByteArray withoutEcho(const std::function<QByteArray()> &read);
/// While the result is held, the terminal of standard input passes on every key at once and shows none.
std::shared_ptr<void> holdTerminalRaw();
/// In characters.
QSize terminalSize();
/// What standard input has ready, once it is known to be readable. Empty at its end.
QByteArray readAvailableInput();
/// Fills the place of each standard stream that is closed, which the next file to be opened would take.
void reserveStandardStreams();

} // namespace cyano::platform
