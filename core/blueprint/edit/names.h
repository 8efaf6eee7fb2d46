#pragma once

#include <QStringList>

#include <functional>

namespace cyano::edit {

/// The last part of a dotted name, in small words: `floating`, `ip` for
/// `cloudify.nodes.openstack.FloatingIP`.
QStringList wordsOfType(const QString &type);

/// `stem`, or `stem_2`, `stem_3`... until one is not taken.
QString unusedName(const QString &stem, const std::function<bool(const QString &)> &isTaken);

} // namespace cyano::edit
