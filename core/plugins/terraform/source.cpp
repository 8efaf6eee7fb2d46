#include "core/plugins/terraform/source.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/deployment/engine/snapshot.h"
#include "core/plugins/terraform/formats/hcl.h"
#include "core/system/transport/archive.h"
#include "core/system/transport/http_client.h"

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
    transport::HttpRequest onward = request;
    if (!source.login.isEmpty())
        request.headers.insert("Authorization", "Basic " + source.login.toBase64());
    auto reply = co_await attempt(client.send(std::move(request)));
    // The client takes no login to another origin, which is where a code host keeps its archives.
    if (reply && reply->status / 100 == 3 && reply->headers.contains("location") && !source.login.isEmpty()) {
        const QUrl target = onward.url.resolved(QUrl::fromEncoded(reply->headers.value("location")));
        if (target.scheme() != u"https" && target.scheme() != onward.url.scheme())
            co_return fail(Tr::tr("The server redirects to an address that is not https."));
        onward.url = target;
        reply = co_await attempt(client.send(std::move(onward)));
    }
    if (!reply)
        co_return fail(reply.error().message);
    if (!reply->succeeded())
        co_return fail(Tr::tr("The server answered with the status %1.").arg(reply->status));
    co_return {};
}

Async<> clone(const Source &source, QString folder, Processes &processes)
{
    QByteArrayList environment = QByteArrayList{"GIT_TERMINAL_PROMPT=0"} + platform::currentEnvironment();
    QList<std::pair<QByteArray, QByteArray>> options;
    const QUrl url(source.location);
    // A submodule may be anywhere, and the login is for this origin alone.
    if (!source.login.isEmpty() && url.scheme().startsWith(u"http"))
        options.append({"http." + url.toEncoded(QUrl::RemovePath) + "/.extraHeader",
                        "Authorization: Basic " + source.login.toBase64()});
    if (url.isLocalFile() || QDir::isAbsolutePath(source.location))
        options.emplace_back("protocol.file.allow", "always");
    int count = qEnvironmentVariableIntValue("GIT_CONFIG_COUNT");
    for (const auto &[name, value] : std::as_const(options)) {
        const QByteArray number = QByteArray::number(count++);
        environment << "GIT_CONFIG_KEY_" + number + '=' + name << "GIT_CONFIG_VALUE_" + number + '=' + value;
    }
    environment.removeIf([](const QByteArray &entry) { return entry.startsWith("GIT_CONFIG_COUNT="); });
    environment << "GIT_CONFIG_COUNT=" + QByteArray::number(count);

    // Only a whole history is sure to hold a commit that is named by its hash.
    QList<QStringList> steps = {{"git", "clone", "--quiet",
                                 source.revision.isEmpty() ? QString("--depth=1") : QString("--no-checkout"),
                                 "--", source.location, "."}};
    if (source.revision.startsWith(u'-'))
        co_return fail(Tr::tr("'%1' is not a branch, tag or commit.").arg(source.revision));
    if (!source.revision.isEmpty())
        steps.append({"git", "checkout", "--quiet", source.revision, "--"});
    steps.append({"git", "submodule", "--quiet", "update", "--init", "--recursive"});
    QDir().mkpath(folder);
    for (const QStringList &words : std::as_const(steps)) {
        const platform::Command command{words, environment, folder};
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

Async<> fetchInto(const Source &source, QString folder, QString scratch, Processes &processes,
                  StopRequest &stopRequest)
{
    Source local = source;
    if (source.kind == Source::Kind::Git) {
        local.location = scratch + "/clone";
        co_await clone(source, local.location, processes);
    } else if (source.kind == Source::Kind::Download) {
        const QString name = QUrl(source.location).fileName();
        local.location = scratch + u'/' + (terraform::isConfiguration(name) ? name : QString("download"));
        stopRequest.mayDrop = true;
        const Result<> downloaded = co_await attempt(download(source, local.location));
        stopRequest.mayDrop = false;
        co_await downloaded;
    }
    const QString opened = co_await local.open(scratch + "/unpacked");
    const QStringList files = co_await filesOf(opened);
    for (const QString &file : files)
        co_await engine::copyPrivately(opened + u'/' + file, folder + u'/' + file);
    co_return {};
}

} // namespace

Source Source::of(const Settings &settings, const model::Revision &revision, bool isFresh)
{
    static const QRegularExpression git(R"(\A(git::|git@|git://|ssh://)|\A(\w+:/)?/[^?]*\.git(//|\?|/?\z))");
    static const QRegularExpression inner(R"((?<=[^:/])//[^?]*)");
    QString text = settings.location();
    const bool isGit = text.contains(git);
    if (!isGit && !text.startsWith(u"http://") && !text.startsWith(u"https://")) {
        const QString path = text.startsWith(u"file://") ? QUrl(text).toLocalFile() : text;
        if (QDir::isAbsolutePath(path))
            return {Kind::Local, path, path};
        const QString original = QDir::cleanPath(revision.blueprint->resourcePath(path));
        return {Kind::Local,
                isFresh && QFileInfo::exists(original) ? original : engine::resourceFile(revision, path),
                original};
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

QString Source::titleOf(const QString &file) const
{
    const bool isLoneFile = terraform::isConfiguration(title) && title.endsWith(u'/' + file);
    return isLoneFile ? title : QString(title + u'/' + file);
}

Result<QString> Source::open(const QString &scratch) const
{
    if (QFileInfo(location).isDir())
        return location;
    if (!QFileInfo::exists(location))
        return fail(Tr::tr("It does not exist."));
    if (terraform::isConfiguration(location)) {
        const Result<> copied =
            engine::copyPrivately(location, scratch + u'/' + QFileInfo(location).fileName());
        return copied ? Result<QString>(scratch) : copied.failure();
    }
    if (!transport::isArchive(location))
        return fail(Tr::tr("It is neither a folder, a zip or tar archive, nor a .tf or .tf.json file."));
    const Result<> unpacked = transport::extractArchive(location, scratch);
    return unpacked ? Result<QString>(scratch) : unpacked.failure();
}

Async<> Source::fetch(QString folder, Processes &processes, StopRequest &stopRequest) const
{
    const QString scratch = folder + ".scratch";
    const auto clear = [scratch] { QDir(scratch).removeRecursively(); };
    clear();
    const auto clearing = qScopeGuard(clear);
    QDir(folder).removeRecursively();
    QDir().mkpath(scratch);
    const Result<> fetched = co_await attempt(fetchInto(*this, folder, scratch, processes, stopRequest));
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
