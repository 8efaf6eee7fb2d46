#include "core/system/transport/winrm_tries.h"

#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace cyano::transport {

/// Seconds to wait after each rejection. Windows forgets them after a quiet 10 to 30 minutes.
constexpr std::array pausesAfterRejection{20, 60, 150, 1800};

WinRmTries::WinRmTries(const WinRmLogin &login)
{
    if (login.triesFolder.isEmpty())
        return;
    const auto digest = [](const QString &text, int digits) {
        return QString::fromLatin1(
            QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digits));
    };
    // A domain counts the rejections of all its hosts together.
    const QString user = login.user.toLower();
    const bool isOfDomain = user.contains(u'@') || (user.contains(u'\\') && !user.startsWith(u".\\"));
    const QString port = QString::number(login.securePort == 0 ? login.port : login.securePort);
    const QString account = isOfDomain ? user : QStringList{login.host, port, user}.join(u' ');
    // One byte lets a corrected password start afresh, and is too little to find a password by.
    m_path = login.triesFolder + u'/' + digest(account, 16) + u'-' + digest(account + login.password, 2);
}

Async<> WinRmTries::awaitTurn()
{
    if (m_path.isEmpty())
        co_return {};
    QDir().mkpath(QFileInfo(m_path).path());
    m_lock = std::make_unique<QLockFile>(m_path + ".lock");
    while (!m_lock->tryLock(0)) {
        if (m_lock->error() != QLockFile::LockFailedError)
            co_return fail(Tr::tr("%1 cannot be written.").arg(m_path));
        co_await delay(std::chrono::milliseconds(20));
    }
    co_return {};
}

WinRmTries::Count WinRmTries::read() const
{
    QFile file(m_path);
    if (m_path.isEmpty() || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject stored = QJsonDocument::fromJson(file.readAll()).object();
    const Count count{std::clamp(stored["rejections"].toInt(), 0, int(pausesAfterRejection.size())),
                      QDateTime::fromSecsSinceEpoch(stored["last"].toInteger())};
    const bool isForgotten = count.last.secsTo(QDateTime::currentDateTime()) >= pausesAfterRejection.back();
    return isForgotten ? Count() : count;
}

Result<> WinRmTries::check() const
{
    const Count count = read();
    if (count.rejections == 0)
        return {};
    const QDateTime next = count.last.addSecs(pausesAfterRejection.at(count.rejections - 1));
    if (next <= QDateTime::currentDateTime())
        return {};
    return fail(
        Tr::tr("password rejected at %1. So that the account is not locked, it is not tried again before "
               "%2. Correct the password, or delete %3 to try at once.")
            .arg(count.last.time().toString(), next.time().toString(), m_path));
}

void WinRmTries::noteRejected() const
{
    if (m_path.isEmpty())
        return;
    const QJsonObject stored{
        {"version", 1}, {"rejections", read().rejections + 1}, {"last", QDateTime::currentSecsSinceEpoch()}};
    std::ignore = platform::replaceFile(m_path, QJsonDocument(stored).toJson(), platform::Readers::OwnerOnly);
}

void WinRmTries::noteAccepted() const
{
    if (!m_path.isEmpty())
        QFile::remove(m_path);
}

} // namespace cyano::transport
