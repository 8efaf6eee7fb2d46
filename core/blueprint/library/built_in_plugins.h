#pragma once

#include <QString>

#include <span>

namespace cyano::library {

/// A plugin whose definitions are in resources/definitions.
struct BuiltInPlugin
{
    /// Its folder there, and the X of its package `cloudify-X-plugin`.
    QStringView shortName;
    QStringView version;
    /// It stands for every version whose first number is from this up to its own.
    int firstMajor;
    /// It lacks some types, so the addresses of the real file are left to be fetched.
    bool isPartial = false;

    QString name() const { return "cloudify-" + shortName.toString() + "-plugin"; }
    QString folder() const { return ":/definitions/" + shortName.toString(); }
    int lastMajor() const { return version.left(version.indexOf(u'.')).toInt(); }
};

std::span<const BuiltInPlugin> builtInPlugins();
/// By its package's name. Null if there is none.
const BuiltInPlugin *builtInPlugin(const QString &name);

} // namespace cyano::library
