#include "app/plugins/plugins.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/system/platform/user.h"
#include "core/targets/local/local_target.h"
#include "core/targets/local/plugins_in_use.h"
#include "ui/common/canvas/export.h"
#include "ui/common/difference/comparison.h"
#include "ui/common/document/workspace.h"
#include "ui/common/theme/theme.h"
#include "ui/shell/manager/managers.h"
#include "ui/shell/manager/target_button.h"
#include "ui/shell/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QScopeGuard>
#include <QTextStream>
#include <QThreadPool>

using namespace cyano;

namespace {

enum Exit { Success = 0, Failed = 1, Usage = 2 };

Exit complain(Exit status, const QString &message)
{
    QTextStream(stderr) << "cyanotype: " << message << Qt::endl;
    return status;
}

void describeArguments(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("Designs Cloudify blueprints, deploys them and watches them run."));
    parser.addPositionalArgument("FILE", Tr::tr("A blueprint, its folder, or a zip or tar.gz archive."),
                                 "[FILE...]");
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"version", Tr::tr("Show the version.")},
        {"offline", Tr::tr("Fetch no import.")},
        {"import-map", Tr::tr("A JSON file that maps import addresses to local files."), "MAP"},
        {"compare", Tr::tr("Show how the blueprint differs from this older one."), "OLD"},
        {"export", Tr::tr("Draw the blueprint into an .svg, .png or .pdf file, with no window."), "OUT"},
    });
}

Result<library::ImportOptions> importOptions(const QCommandLineParser &parser)
{
    library::ImportOptions options{.offline = parser.isSet("offline")};
    for (const QString &path : parser.values("import-map")) {
        const Result<library::ImportMap> map = library::ImportMap::read(path);
        if (!map)
            return map.failure();
        options.map.files.insert(map->files);
    }
    return options;
}

/// A blueprint with errors gives no picture, since one that is partly missing would pass for the whole.
Result<dsl::BlueprintPtr> compileToDraw(const QString &path, const library::ImportOptions &options)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return fail(path + ": " + file.error());
    library::ImportChain imports(options);
    const dsl::BlueprintPtr blueprint = dsl::compile(*file, imports);
    for (const Diagnostic &problem : blueprint->diagnostics) {
        if (problem.severity == Severity::Error) {
            QTextStream(stderr) << problem.range.path() << ':' << problem.range.start().line << ':'
                                << problem.range.start().column << ": error: " << problem.message()
                                << Qt::endl;
        }
    }
    if (!blueprint->isValid())
        return fail(Tr::tr("Nothing was exported, because the blueprint has errors."));
    return blueprint;
}

/// With an older path, it draws the difference.
Result<> exportBlueprint(const QString &path, const std::optional<QString> &olderPath, const QString &output,
                         const library::ImportOptions &options)
{
    const Result<dsl::BlueprintPtr> blueprint = compileToDraw(path, options);
    if (!blueprint)
        return blueprint.failure();
    const Result<layout::Arrangement> saved = layout::readSidecar((*blueprint)->document().file()->path());
    if (!saved)
        complain(Success, Tr::tr("The saved positions are not used. %1").arg(saved.error()));
    ui::Theme::instance()->setMode(ui::Theme::Mode::Light);
    const layout::Arrangement arrangement = saved ? *saved : layout::Arrangement();
    if (!olderPath)
        return ui::exportPicture(*blueprint, layout::layOut(**blueprint, arrangement), output);
    const Result<dsl::BlueprintPtr> older = compileToDraw(*olderPath, options);
    if (!older)
        return older.failure();
    ui::Comparison comparison = ui::compareVersions(*older, *blueprint, diff::compare(**older, **blueprint));
    ui::layOutComparison(comparison, arrangement);
    // The picture is for others to see, so it names no folder of this machine above the file's own.
    const auto nameOf = [](const QFileInfo &file) -> QString {
        return file.absoluteDir().dirName() + u'/' + file.fileName();
    };
    return ui::exportComparison(
        comparison, QStringLiteral("%1 → %2").arg(nameOf(QFileInfo(*olderPath)), nameOf(QFileInfo(path))),
        output);
}

int runWindow(const QStringList &files, const std::optional<QString> &olderPath,
              const library::ImportOptions &options)
{
    ui::Theme::instance();
    ui::Managers managers(options, [] { return targets::makeLocalTarget(app::plugins()); });
    ui::Workspace workspace(managers.importOptions());
    workspace.setInventorySources(app::inventorySources());
    const std::unique_ptr<targets::Target> target = targets::makeLocalTarget(app::plugins());
    ui::MainWindow window(&workspace, target.get());
    new ui::TargetButton(&managers, &window, &workspace);
    window.restoreTabs();
    window.recover();
    for (const QString &file : files)
        window.open(file);
    window.show();
    if (olderPath)
        window.compareWith(*olderPath);
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("cyanotype");
    QCoreApplication::setApplicationVersion(CYANO_VERSION);

    // The arguments decide whether a display is needed, so they are read before Qt looks for one.
    QCommandLineParser parser;
    {
        const QCoreApplication console(argc, argv);
        useLanguage();
        describeArguments(parser);
        if (!parser.parse(QCoreApplication::arguments()))
            return complain(Usage, parser.errorText());
        if (parser.isSet("help"))
            parser.showHelp();
        if (parser.isSet("version"))
            parser.showVersion();
    }
    const QStringList files = parser.positionalArguments();
    const bool exporting = parser.isSet("export");
    if (exporting && files.size() != 1)
        return complain(Usage, Tr::tr("--export draws exactly one FILE."));
    const auto olderPath = parser.isSet("compare") ? std::optional(parser.value("compare")) : std::nullopt;
    if (olderPath && files.size() != 1)
        return complain(Usage, Tr::tr("--compare needs exactly one FILE, the newer blueprint."));
    if (exporting)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    else if (!platform::hasDisplay())
        return complain(Failed, Tr::tr("There is no display. Use --export, or the cyano command."));

    const QApplication application(argc, argv);
    // Qt waits for work in the background only after it has taken down the fonts and translators that this
    // uses.
    const auto idle = qScopeGuard([] { QThreadPool::globalInstance()->waitForDone(); });
    QApplication::setDesktopFileName("org.cyanotype.Cyanotype");
    useLanguage(ui::Settings().language());
    library::setPluginUsers(targets::findPluginUsers);
    const Result<library::ImportOptions> options = importOptions(parser);
    if (!options)
        return complain(Failed, options.error());
    if (!exporting)
        return runWindow(files, olderPath, *options);
    const Result<> exported = exportBlueprint(files.first(), olderPath, parser.value("export"), *options);
    return exported ? Success : complain(Failed, exported.error());
}
