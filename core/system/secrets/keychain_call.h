#pragma once

#include "core/base/async.h"
#include "core/base/value.h"

#include <QProcess>

namespace cyano::secrets {

/// Long enough to answer a prompt for the keyring's password.
inline constexpr std::chrono::milliseconds promptTime = std::chrono::minutes(2);

/// One run of `cyano-keychain`: a program of its own, so that no other command loads D-Bus. It answers each
/// `{action, key, value}` with `{value}` or `{error}`.
class KeychainCall
{
public:
    KeychainCall(const QString &programFolder, const ValueList &requests);
    ~KeychainCall();

    /// Blocks, and says whether it is over.
    bool wait(std::chrono::milliseconds time);
    bool isOver() const { return m_helper.state() == QProcess::NotRunning; }
    /// From the event loop, or from within `wait`.
    void whenOver(const std::function<void()> &act);
    /// Only once.
    Result<ValueList> takeAnswers();

private:
    QProcess m_helper;
    qsizetype m_count;
};

/// Blocks, which a runner must not do while operations run.
Result<ValueList> askKeychain(const QString &programFolder, const ValueList &requests);
Async<ValueList> askKeychainLater(QString programFolder, ValueList requests);

/// Begins the keys that this state folder writes. It depends on the folder's place, so a copy has another.
QString homeMark();

} // namespace cyano::secrets
