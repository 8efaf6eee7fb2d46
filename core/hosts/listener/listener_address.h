#pragma once

#include "core/base/result.h"

#include <QHostAddress>

namespace cyano::agents {

class Registry;

/// One place that agents dial: `HOST:PORT`, or `HOST:PORT@LOCAL` if HOST is not an address of this machine.
struct ListenerAddress
{
    QString host;
    quint16 port = 0;
    /// What the user said to listen on instead of `host`: an address of this machine, or `all`.
    QString listenOn;

    static Result<ListenerAddress> parse(const QString &text);
    /// With commas or spaces between them.
    static Result<QList<ListenerAddress>> parseAll(const QString &text);
    /// `HOST:PORT`
    QString toString() const;
    bool isLoopback() const;
    /// What to listen on. Fails, with the cause and the remedy, if that is not an address of this machine.
    Result<QHostAddress> interface() const;
};

// An agent's or a token's `dials` is a list of `HOST:PORT` with commas between, in the order of trying.

/// Each with what the user last said about listening for it.
Result<QList<ListenerAddress>> addressesOf(Registry &registry, const QString &dials);
/// Why none of them can be listened for. Empty if one can.
QString whyStranded(Registry &registry, const QString &dials);
bool isLoopbackOnly(const QString &dials);

/// As the user wrote it. Empty stands for loopback.
struct AddressSetting
{
    QString text;
    bool fromEnvironment = false;
};

/// Why none of a setting's addresses can be opened. Empty if one can, or is open already.
QString whyUnusable(const QString &setting);
Result<AddressSetting> readListenerSetting(Registry &registry);
Result<> writeListenerSetting(Registry &registry, const QString &text);
/// Stores each `@LOCAL` of the setting, for the listener, which may not have this process's environment.
Result<> shareListenerSetting(Registry &registry);
/// The `dials` of a new agent: the setting's addresses, usable ones first, or else a port on loopback.
Result<QString> chooseDials(Registry &registry);

} // namespace cyano::agents
