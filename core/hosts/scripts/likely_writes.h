#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::scripts {

/// Guesses from a relationship's script at which ends it changes runtime properties. A wrong guess loses
/// nothing: it only makes scripts wait for each other, or has one run again.
class LikelyWrites
{
public:
    QSet<QString> operator()(const model::Task &task, const engine::Site &site);

private:
    /// `source` and `target`, by script.
    QHash<QString, QStringList> m_ends;
};

QStringList endsChangedBy(QString script);

} // namespace cyano::scripts
