#pragma once

#include <QString>

namespace cyano::agents {

/// Where and how an agent is put on its host. It holds no secret, since it goes into user data.
struct Placement
{
    bool isWindows = false;
    /// Of its folder and its service: letters, digits, `_`, `.` and `-`.
    QString name;
    /// What holds that folder; empty for `.cyanotype` in its user's home.
    QString baseFolder;
    /// Who runs it, if root installs it and there is such a user.
    QString user;
    /// `systemd` insists on a system service and `detach` refuses any; otherwise it takes what it can get.
    QString service;
    /// It serves one script, with no resident process.
    bool isTransient = false;
    /// Who runs the agent that is there already, and its folder. Empty if that is not known.
    QString installedAs;
    QString installedIn;
};

} // namespace cyano::agents
