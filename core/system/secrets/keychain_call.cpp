#include "core/system/secrets/keychain_call.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"

#include <QCryptographicHash>

namespace cyano::secrets {

KeychainCall::KeychainCall(const QString &programFolder, const ValueList &requests) : m_count(requests.size())
{
    m_helper.start(programFolder + "/cyano-keychain", {});
    if (m_helper.waitForStarted()) {
        m_helper.write(toJson(requests));
        m_helper.closeWriteChannel();
    }
}

KeychainCall::~KeychainCall()
{
    m_helper.disconnect();
    m_helper.kill();
    wait(promptTime);
}

bool KeychainCall::wait(std::chrono::milliseconds time)
{
    return isOver() || m_helper.waitForFinished(int(time.count()));
}

void KeychainCall::whenOver(const std::function<void()> &act)
{
    QObject::connect(&m_helper, &QProcess::finished, act);
}

Result<ValueList> KeychainCall::takeAnswers()
{
    if (!isOver())
        return fail(Tr::tr("it has not answered"));
    const Result<Value> answers = fromJson(m_helper.readAllStandardOutput());
    if (answers && answers->list().size() == m_count)
        return answers->list();
    const QString said = QString::fromLocal8Bit(m_helper.readAllStandardError()).trimmed();
    return fail("cyano-keychain: " + (said.isEmpty() ? m_helper.errorString() : said));
}

Result<ValueList> askKeychain(const QString &programFolder, const ValueList &requests)
{
    if (requests.isEmpty())
        return ValueList();
    KeychainCall call(programFolder, requests);
    call.wait(promptTime);
    return call.takeAnswers();
}

Async<ValueList> askKeychainLater(QString programFolder, ValueList requests)
{
    if (requests.isEmpty())
        co_return ValueList();
    Wakeup wakeup;
    KeychainCall call(programFolder, requests);
    call.whenOver([&wakeup] { wakeup.wake(); });
    wakeup.wakeAfter(promptTime);
    if (!call.isOver())
        co_await wakeup.next();
    co_return call.takeAnswers();
}

QString homeMark()
{
    const QByteArray place = QFileInfo(homePath()).canonicalFilePath().toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(place, QCryptographicHash::Sha256).toHex().left(32));
}

} // namespace cyano::secrets
