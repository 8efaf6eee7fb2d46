#include "core/blueprint/library/uv.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_code.h"
#include "core/blueprint/library/tool_run.h"
#include "core/system/platform/replace_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>

namespace cyano::library {

namespace {

QString ownUvFolder()
{
    return homePath() + "/cache/tools";
}

QString uvByHand()
{
    return Tr::tr(
        "Install uv as https://docs.astral.sh/uv/ describes, or name a ready environment with --python.");
}

} // namespace

QString findUv()
{
    const QString onPath = QStandardPaths::findExecutable("uv");
    return onPath.isEmpty() ? QStandardPaths::findExecutable("uv", {ownUvFolder()}) : onPath;
}

UvRelease UvRelease::forThisMachine()
{
    // The variable is the one that uv's own installer takes for a mirror.
    const QString address = qEnvironmentVariable("UV_INSTALLER_GITHUB_BASE_URL", "https://github.com")
                            + "/astral-sh/uv/releases/download/0.12.5/uv-";
    const QString machine = QSysInfo::kernelType() + u' ' + QSysInfo::currentCpuArchitecture();
    if (machine == u"linux x86_64") {
        return {address + "x86_64-unknown-linux-musl.tar.gz",
                "a4742988791c9aeae68c78150d6cba762062ad2a47e53738c2779d2b596bfcdb"};
    }
    if (machine == u"linux arm64") {
        return {address + "aarch64-unknown-linux-musl.tar.gz",
                "8767a0e77f2cd45436401b1b42bf7e9ed5a4a91a74a5305d6fe93249d0f6dbc5"};
    }
    return {};
}

QString describeInstallingUv()
{
    const QString address = UvRelease::forThisMachine().address;
    if (address.isEmpty())
        return Tr::tr("uv, which builds plugins' environments, is not installed.") + u' ' + uvByHand();
    return Tr::tr("uv, which builds plugins' environments, is not installed. It will be downloaded from %1, "
                  "checked against its SHA-256, and kept in %2.")
        .arg(withoutCredentials(address), ownUvFolder());
}

Result<> installUv(const InstallOptions &options, const UvRelease &release)
{
    if (!findUv().isEmpty())
        return {};
    if (release.address.isEmpty())
        return fail(describeInstallingUv());
    const Result<Package> package = fetchChecked(release.address, release.sha256, options);
    if (!package)
        return options.wasCancelled() ? installCancelled() : fail(package.error() + u' ' + uvByHand());
    QFile program(package->folder() + "/uv");
    if (!program.open(QIODevice::ReadOnly))
        return fail(Tr::tr("There is no program called uv in %1.").arg(package->source()));
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    const QString path = ownUvFolder() + "/uv";
    QDir().mkpath(ownUvFolder());
    const Result<> written = platform::replaceFile(path, program.readAll());
    if (written && !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return fail(Tr::tr("%1 cannot be written.").arg(path));
    return written;
}

} // namespace cyano::library
