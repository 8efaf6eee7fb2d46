// Copies what blueprints import from a manager into the library, where it stays for offline use.

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/library/storage.h"
#include "core/targets/manager/stored_items.h"

#include <QDeadlineTimer>
#include <QMutex>
#include <QScopeGuard>

namespace cyano::manager {

using namespace std::chrono_literals;

namespace {

class ImportFetcher
{
public:
    explicit ImportFetcher(Profile profile) : m_profile(std::move(profile)) {}

    Result<> supply(const QString &address)
    {
        const QMutexLocker lock(&m_mutex);
        const bool isPlugin = address.startsWith(u"plugin:");
        if (isPlugin) {
            const auto plugin = library::findPlugin(address);
            // A copy that came as one file may be that for a later DSL version than the blueprint's.
            if (plugin && QFileInfo(plugin->source).path() != folder())
                return {};
        }
        const auto kept = library::findBlueprint(address);
        if (!isPlugin && kept && !kept->source.startsWith(folder() + u'/'))
            return {};

        // The designer compiles at every keystroke, and an absent manager must not hold up each one.
        const Outcome known = m_outcomes.value(m_outcomes.value({}).isFresh() ? QString() : address);
        if (known.isFresh())
            return known.result;
        Client client(m_profile, Client::Session::Brief);
        client.readTimeout = 8s;
        const Result<void, Fault> fetched =
            runToEnd(isPlugin ? fetchPlugin(client, address) : fetchBlueprint(client, address));
        m_profile = client.profile();
        Outcome outcome{fetched ? Result<>() : fail(fetched.error().message), QDeadlineTimer(30s)};
        const bool isGeneral = !fetched && !fetched.error().isNotFound;
        if (isGeneral && fetched.error().status == 401)
            outcome.expiry = QDeadlineTimer::Forever;
        m_outcomes.insert(isGeneral ? QString() : address, outcome);
        return outcome.result;
    }

private:
    struct Outcome
    {
        Result<> result;
        QDeadlineTimer expiry;

        bool isFresh() const { return !expiry.hasExpired(); }
    };

    /// The library names a download's path as its source, so that says where it came from.
    QString folder() const { return homePath() + "/from/" + m_profile.folderName(); }

    Result<QString> downloadPath(const QString &name) const
    {
        if (!library::isSafeName(name))
            return fail(Tr::tr("'%1' cannot be kept in the library under that name.").arg(name));
        if (const Result<QString> home = ensureHome(); !home)
            return home;
        QDir().mkpath(folder());
        return folder() + u'/' + name;
    }

    Step<> fetchPlugin(Client &client, QString address) const
    {
        const QList<targets::StoredPlugin> plugins = co_await listPlugins(client);
        const std::optional<targets::StoredPlugin> plugin = pluginFor(address, plugins);
        if (!plugin)
            co_return cloud::notFound(Tr::tr("%1 does not have it either.").arg(m_profile.name));
        const QString path = co_await downloadPath(plugin->name + u'-' + plugin->version);
        const auto tidy = qScopeGuard([path] { QDir(path).removeRecursively(); });
        QDir().mkpath(path);
        QString first;
        // The manager chooses among a plugin's files by the DSL version, and may have none for an early one.
        for (int minor = int(dsl::DslVersion::V1_3); minor <= int(dsl::DslVersion::V1_5); ++minor) {
            const QString version = "1_" + QString::number(minor);
            const QString file = path + (first.isEmpty() ? "/plugin.yaml" : "/plugin_" + version + ".yaml");
            const auto fetched = co_await attempt(client.send(Request("GET", "plugins", plugin->id, "yaml")
                                                                  .with("dsl_version", version)
                                                                  .downloading(file)));
            if (!fetched
                && (!first.isEmpty() || minor == int(dsl::DslVersion::V1_5)
                    || fetched.error().retry.mayHelp()))
                co_return fetched.failure();
            if (fetched && first.isEmpty())
                first = file;
        }
        const library::PluginSource source{
            .location = first, .name = plugin->name, .version = plugin->version};
        co_await library::addPlugin(source);
        co_return {};
    }

    Step<> fetchBlueprint(Client &client, QString address) const
    {
        const QString id = address.section(u':', 1).trimmed();
        const Result<QString> path = downloadPath(id);
        if (!path)
            co_return cloud::notFound(path.error());
        const auto tidy = qScopeGuard([path] { QFile::remove(*path); });
        const QString mainFile = co_await fetchArchive(client, id, *path);
        const library::BlueprintSource source{
            .location = *path, .id = id, .mainFile = mainFile, .replace = true};
        co_await library::addBlueprint(source);
        co_return {};
    }

    Profile m_profile;
    QMutex m_mutex;
    /// By address; a fault that any address would meet is under the empty one.
    QHash<QString, Outcome> m_outcomes;
};

} // namespace

std::function<Result<>(const dsl::ImportRequest &)> fetcherFrom(const Profile &profile)
{
    return [fetcher = std::make_shared<ImportFetcher>(profile)](const dsl::ImportRequest &request) {
        return fetcher->supply(request.address);
    };
}

} // namespace cyano::manager
