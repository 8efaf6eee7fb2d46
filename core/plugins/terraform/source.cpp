#include "core/plugins/terraform/source.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/engine/snapshot.h"
#include "core/transport/archive.h"
#include "core/transport/http_client.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrlQuery>

namespace cyano::plugins::tf {

namespace {

Async<> download(const Source &source, QString file)
{
    transport::HttpClient client;
    transport::HttpRequest request("GET", QUrl(source.location));
    request.downloadTo = std::move(file);
    if (!source.login.isEmpty())
        request.headers.insert("Authorization", "Basic " + source.login.toBase64());
    const auto reply = co_await attempt(client.send(std::move(request)));
    if (!reply)
        co_return fail(reply.error().message);
    if (!reply->succeeded())
        co_return fail(Tr::tr("The server answered with the status %1.").arg(reply->status));
    co_return {};
}

Async<> clone(const Source &source, QString folder, Processes &processes)
{
    QByteArrayList environment = QByteArrayList{"GIT_TERMINAL_PROMPT=0"} + transport::currentEnvironment();
    if (!source.login.isEmpty()) {
        environment << "GIT_CONFIG_COUNT=1" << "GIT_CONFIG_KEY_0=http.extraHeader"
                    << "GIT_CONFIG_VALUE_0=Authorization: Basic " + source.login.toBase64();
    }
    // Only a whole history is sure to hold a commit that is named by its hash.
    QList<QStringList> steps = {{"git", "clone", "--quiet",
                                 source.revision.isEmpty() ? QString("--depth=1") : QString("--no-checkout"),
                                 "--", source.location, "."}};
    if (source.revision.startsWith(u'-'))
        co_return fail(Tr::tr("'%1' is no revision.").arg(source.revision));
    if (!source.revision.isEmpty())
        steps.append({"git", "checkout", "--quiet", source.revision, "--"});
    QDir().mkpath(folder);
    for (const QStringList &words : std::as_const(steps)) {
        const transport::Command command{words, environment, folder};
        const Finished finished = co_await processes.run(command);
        if (!finished.succeeded)
            co_return fail(finished.errors.simplified());
    }
    co_return {};
}

Result<> listFiles(const QDir &top, const QString &below, QStringList above, QStringList &files,
                   qint64 &bytes)
{
    const QString real = QFileInfo(top.filePath(below)).canonicalFilePath();
    if (above.contains(real))
        return {};
    above.append(real);
    const transport::ArchiveLimits limits;
    for (const QFileInfo &entry :
         QDir(real).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (entry.fileName() == u".git" || entry.fileName() == u".terraform")
            continue;
        if (entry.isFile()) {
            files.append(below + entry.fileName());
            bytes += entry.size();
        }
        if (files.size() > limits.maxEntries || bytes > limits.maxBytes)
            return fail(Tr::tr("It has more than %1 files or %2 MB.")
                            .arg(limits.maxEntries)
                            .arg(limits.maxBytes >> 20));
        if (const Result<> listed = entry.isDir()
                                        ? listFiles(top, below + entry.fileName() + u'/', above, files, bytes)
                                        : Result<>();
            !listed)
            return listed;
    }
    return {};
}

Async<> fetchInto(const Source &source, QString folder, QString scratch, Processes &processes, Brake &brake)
{
    Source local = source;
    if (source.kind == Source::Kind::Git) {
        local.location = scratch + "/clone";
        co_await clone(source, local.location, processes);
    } else if (source.kind == Source::Kind::Download) {
        local.location = scratch + "/download";
        brake.mayDrop = true;
        const Result<> downloaded = co_await attempt(download(source, local.location));
        brake.mayDrop = false;
        co_await downloaded;
    }
    const QString opened = co_await local.open(scratch + "/unpacked");
    const QStringList files = co_await filesOf(opened);
    for (const QString &file : files)
        co_await engine::copyPrivately(opened + u'/' + file, folder + u'/' + file);
    co_return {};
}

} // namespace

Source Source::of(const Settings &settings, const engine::Deployed &deployment, bool isFresh)
{
    static const QRegularExpression git(R"(\A(git::|git@|git://|ssh://)|\A(\w+:/)?/[^?]*\.git(//|\?|/?\z))");
    static const QRegularExpression inner(R"((?<=[^:/])//[^?]*)");
    QString text = settings.location();
    const bool isGit = text.contains(git);
    if (!isGit && !text.startsWith(u"http://") && !text.startsWith(u"https://")) {
        const QString path = text.startsWith(u"file://") ? QUrl(text).toLocalFile() : text;
        if (QDir::isAbsolutePath(path))
            return {Kind::Local, path, path};
        const QString original = QDir::cleanPath(deployment.blueprint().resourcePath(path));
        return {Kind::Local,
                isFresh && QFileInfo::exists(original) ? original : deployment.resourceFile(path), original};
    }

    Source source{isGit ? Kind::Git : Kind::Download,
                  text.mid(text.startsWith(u"git::") ? 5 : 0).remove(inner)};
    if (isGit) {
        source.revision =
            QUrlQuery(source.location.section(u'?', 1)).queryItemValue("ref", QUrl::FullyDecoded);
        source.location = source.location.section(u'?', 0, 0);
    }
    if (const QUrl url(source.location); url.scheme().startsWith(u"http") && !url.userInfo().isEmpty()) {
        source.login = QString(url.userName() + u':' + url.password()).toUtf8();
        source.location = url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded);
    }
    if (const Value &given = settings.config["source"];
        given["username"].isTruthy() || given["password"].isTruthy())
        source.login = QString(given["username"].string() + u':' + given["password"].string()).toUtf8();
    // A query may hold a signature.
    source.title = source.location.section(u'?', 0, 0);
    return source;
}

Result<QString> Source::open(const QString &scratch) const
{
    if (QFileInfo(location).isDir())
        return location;
    if (!QFileInfo::exists(location))
        return fail(Tr::tr("It does not exist."));
    if (!transport::isArchive(location))
        return fail(Tr::tr("It is neither a folder nor a zip or tar archive."));
    const Result<> unpacked = transport::extractArchive(location, scratch);
    return unpacked ? Result<QString>(scratch) : unpacked.failure();
}

Async<> Source::fetch(QString folder, Processes &processes, Brake &brake) const
{
    const QString scratch = folder + ".scratch";
    const auto clear = [scratch] { QDir(scratch).removeRecursively(); };
    clear();
    const auto clearing = qScopeGuard(clear);
    QDir(folder).removeRecursively();
    QDir().mkpath(scratch);
    const Result<> fetched = co_await attempt(fetchInto(*this, folder, scratch, processes, brake));
    if (!fetched)
        co_return fail(Tr::tr("The module's source %1 cannot be used. %2").arg(title, fetched.error()));
    co_return {};
}

Result<QStringList> filesOf(const QString &folder)
{
    QStringList files;
    qint64 bytes = 0;
    // A source may be a folder that holds our own.
    const Result<> listed = listFiles(folder, {}, {QFileInfo(homePath()).canonicalFilePath()}, files, bytes);
    return listed ? Result<QStringList>(files) : listed.failure();
}

} // namespace cyano::plugins::tf
