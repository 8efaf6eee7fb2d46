#pragma once

#include <QString>

#include <optional>

namespace cyano::model {

/// Where a script failed, in the user's own file.
struct ScriptPlace
{
    QString path;
    /// From 1; or 0 if it is not known.
    int line = 0;

    /// `At PATH:LINE`, a line of an operation's error. It is read back, and so is never translated.
    QString toErrorLine() const;
    static std::optional<ScriptPlace> inError(const QString &error);
};

} // namespace cyano::model
