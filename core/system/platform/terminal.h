#pragma once

#include <QByteArray>

#include <cstdio>
#include <functional>

namespace cyano::platform {

bool isTerminal(FILE *stream);
/// Calls `read`, and meanwhile the terminal of standard input does not show what is typed.
QByteArray withoutEcho(const std::function<QByteArray()> &read);
/// Fills the place of each standard stream that is closed, which the next file to be opened would take.
void reserveStandardStreams();

} // namespace cyano::platform
