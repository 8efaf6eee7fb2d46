#include "core/blueprint/lsp/project.h"

#include "core/blueprint/dsl/child_checks.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/script_place.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/library/importers.h"

#include <QRegularExpression>

namespace cyano::lsp {

namespace {

QSet<QString> pathsOf(const dsl::Blueprint &blueprint)
{
    QSet<QString> paths = dsl::filesOfChildren(blueprint);
    for (const dsl::BlueprintFile &file : blueprint.files)
        paths.insert(file.document->file()->path());
    // An import that is not YAML is known only by its errors.
    for (const Diagnostic &problem : blueprint.diagnostics) {
        if (problem.range.isValid())
            paths.insert(problem.range.path());
    }
    return paths;
}

} // namespace

bool looksLikeBlueprint(const SourceFile &file)
{
    static const QRegularExpression version(
        R"((?:^|\r|^\{\s*|^\s+(?="))["']?tosca_definitions_version["']?[ \t]*:[ \t]*["']?(\w*))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression imports("^imports:", QRegularExpression::MultilineOption);
    static const QRegularExpression nodes("^node_templates:", QRegularExpression::MultilineOption);
    if (edit::isScriptName(file.path()) || file.path().endsWith(u".md"))
        return false;
    // The TOSCA standard's own versions, such as tosca_simple_yaml_1_3, are another language.
    if (const QRegularExpressionMatch match = version.match(file.text()); match.hasMatch())
        return !match.capturedView(1).startsWith(u"tosca_");
    return file.text().contains(imports) && file.text().contains(nodes);
}

Project::Project(const Buffers &buffers, library::ImportOptions options, std::function<void()> importArrived)
    : m_buffers(buffers), m_imports(std::move(options), std::move(importArrived))
{
}

void Project::noteFilesChanged()
{
    m_isAllStale = true;
    m_importers.clear();
    m_imports.expireAnswers();
}

bool Project::update()
{
    const bool hasNews = m_imports.takeNews();
    const bool isAllStale = std::exchange(m_isAllStale, false) || hasNews;
    const QSet<QString> typedIn = std::exchange(m_typedIn, {});
    if (!isAllStale && typedIn.isEmpty())
        return false;

    QHash<QString, SourceFilePtr> &unsaved = m_imports.localOptions().unsaved;
    unsaved.clear();
    for (const Buffer &buffer : m_buffers.all()) {
        if (!library::keptCopyAt(buffer.file->path()))
            unsaved.insert(buffer.file->path(), buffer.file);
    }

    QSet<QString> current;
    const auto checkAll = [&] {
        bool haveImportsChanged = false;
        m_mainFiles.clear();
        for (const SourceFilePtr &file : std::as_const(unsaved)) {
            const QString main = mainFileOf(*file);
            if (main.isEmpty())
                continue;
            m_mainFiles.insert(file->path(), main);
            const auto known = m_blueprints.constFind(main);
            const bool isStale =
                isAllStale || known == m_blueprints.constEnd() || known->paths.intersects(typedIn);
            if (isStale && !current.contains(main))
                haveImportsChanged = check(main) || haveImportsChanged;
            current.insert(main);
        }
        return haveImportsChanged;
    };
    if (checkAll()) {
        m_importers.clear();
        checkAll();
    }
    const QStringList used = m_mainFiles.values();
    for (const QString &main : m_blueprints.keys()) {
        if (!used.contains(main))
            m_blueprints.remove(main);
    }
    return true;
}

const CheckedBlueprint *Project::blueprintOf(const QString &path) const
{
    if (const auto found = m_blueprints.constFind(m_mainFiles.value(path)); found != m_blueprints.constEnd())
        return &*found;
    // A built-in file or a plugin's, which the user has gone to from a blueprint.
    for (const CheckedBlueprint &blueprint : m_blueprints) {
        if (blueprint.paths.contains(path))
            return &blueprint;
    }
    return nullptr;
}

QList<dsl::BlueprintPtr> Project::importersOf(const QString &path)
{
    QList<dsl::BlueprintPtr> blueprints;
    for (const QString &main : library::findImporters(path, m_buffers.all().keys(), m_imports.localOptions()))
        blueprints.append(m_blueprints.contains(main) ? m_blueprints[main].latest : compile(main));
    blueprints.removeAll(nullptr);
    return blueprints;
}

QString Project::mainFileOf(const SourceFile &file)
{
    const QString &path = file.path();
    if (!m_importers.contains(path) && !edit::isScriptName(path)) {
        m_importers.insert(
            path, library::findImporters(path, m_buffers.all().keys(), m_imports.localOptions()).value(0));
    }
    const QString importer = m_importers.value(path);
    return importer.isEmpty() && looksLikeBlueprint(file) ? path : importer;
}

dsl::BlueprintPtr Project::compile(const QString &path)
{
    const SourceFilePtr open = m_buffers.fileAt(path);
    const Result<SourceFilePtr> file = open ? open : SourceFile::read(path);
    return file ? dsl::compile(*file, m_imports, {.cache = &m_documents}) : nullptr;
}

bool Project::check(const QString &path)
{
    dsl::BlueprintPtr blueprint = compile(path);
    if (!blueprint) {
        m_blueprints.remove(path);
        return true;
    }
    const bool isYaml = blueprint->document().isValid();
    if (isYaml)
        blueprint =
            dsl::withCheckedChildren(blueprint, m_children.compile(*blueprint, m_imports.localOptions()));
    CheckedBlueprint &checked = m_blueprints[path];
    checked.latest = blueprint;
    if (!checked.lastGood || (isYaml && edit::checkImportsReadable(*blueprint))
        || !checked.lastGood->document().isValid())
        checked.lastGood = blueprint;
    // While the main file is not YAML its imports are not known, and its includes stay with it.
    const QSet<QString> paths = isYaml ? pathsOf(*blueprint) : checked.paths + QSet<QString>{path};
    const QSet<QString> before = std::exchange(checked.paths, paths);
    return !before.isEmpty() && before != paths;
}

} // namespace cyano::lsp
