#include "core/blueprint/lsp/background_imports.h"

#include "core/base/tr.h"
#include "core/blueprint/library/url_imports.h"

#include <QMutex>
#include <QThreadPool>

namespace cyano::lsp {

struct BackgroundImports::Answers
{
    QMutex mutex;
    QHash<QString, std::optional<dsl::ImportResult>> results;
    bool hasNews = false;
};

BackgroundImports::BackgroundImports(library::ImportOptions options, std::function<void()> arrived)
    : m_remote(std::move(options)),
      m_local(m_remote),
      m_arrived(std::move(arrived)),
      m_answers(std::make_shared<Answers>())
{
    m_local.offline = true;
}

bool BackgroundImports::takeNews()
{
    const QMutexLocker lock(&m_answers->mutex);
    return std::exchange(m_answers->hasNews, false);
}

QList<dsl::ImportResult> BackgroundImports::resolve(const QList<dsl::ImportRequest> &requests)
{
    QList<dsl::ImportResult> results = library::ImportChain(m_local).resolve(requests);
    for (qsizetype i = 0; i < results.size(); ++i) {
        if (needsServer(requests[i], results[i]))
            results[i] = fromServer(requests[i], results[i]);
    }
    return results;
}

bool BackgroundImports::fileExists(const QString &path)
{
    return library::ImportChain(m_local).fileExists(path);
}

bool BackgroundImports::needsServer(const dsl::ImportRequest &request, const dsl::ImportResult &local) const
{
    if (m_remote.offline)
        return false;
    if (local)
        return library::isInCache(local->file->path());
    const bool isInLibrary =
        request.address.startsWith(u"plugin:") || request.address.startsWith(u"blueprint:");
    return local.error().code == u"import-unreachable" || (isInLibrary && m_remote.fetchMissing);
}

dsl::ImportResult BackgroundImports::fromServer(const dsl::ImportRequest &request,
                                                const dsl::ImportResult &local)
{
    const QString key = request.importerAddress + u' ' + request.address;
    if (!m_asked.contains(key)) {
        m_asked.insert(key);
        QThreadPool::globalInstance()->start([key, request, options = m_remote, answers = m_answers,
                                              arrived = m_arrived] {
            const dsl::ImportResult result = library::ImportChain(options).resolve({request}).constFirst();
            {
                const QMutexLocker lock(&answers->mutex);
                answers->results.insert(key, result);
                answers->hasNews = true;
            }
            arrived();
        });
    }
    const QMutexLocker lock(&m_answers->mutex);
    if (const std::optional<dsl::ImportResult> answer = m_answers->results.value(key))
        return *answer;
    if (local)
        return local;
    return Failure<dsl::ImportFailure>{{local.error().code, Tr::tr("This import is still being fetched.")}};
}

} // namespace cyano::lsp
