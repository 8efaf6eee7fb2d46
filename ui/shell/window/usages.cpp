#include "ui/shell/window/usages.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/uses.h"
#include "ui/common/canvas/popover.h"
#include "ui/common/document/document.h"
#include "ui/common/source/source_editor.h"
#include "ui/common/source/source_view.h"
#include "ui/shell/window/design_page.h"

#include <QDir>

namespace cyano::ui {

namespace {

struct Usages
{
    yaml::Path definition;
    QList<edit::Use> uses;
};

yaml::Path selectedDefinition(const Selection &selection)
{
    if (!selection.definition.isNull())
        return {selection.definition.section, selection.definition.name};
    if (!selection.nodes.isEmpty())
        return {"node_templates", selection.nodes.first()};
    return selection.groups.isEmpty() ? yaml::Path() : yaml::Path{"groups", selection.groups.first()};
}

QList<edit::Use> usesInOrder(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    QList<edit::Use> uses = edit::usesOf(blueprint, definition);
    std::ranges::sort(uses, {}, [&](const edit::Use &use) {
        return std::pair(blueprint.fileOf(use.range), use.range.begin);
    });
    // A file that is imported twice names it twice in one place.
    uses.erase(std::ranges::unique(uses, {}, &edit::Use::range).begin(), uses.end());
    return uses;
}

void listUsages(Document *document, const Usages &found, QWidget *parent)
{
    if (found.definition.isEmpty())
        return document->notify(
            Tr::tr("Select a node, group, input or type, or put the cursor on its name."));
    const QString name = found.definition.last().string();
    if (found.uses.isEmpty())
        return document->notify(Tr::tr("Nothing in this blueprint's files uses %1.").arg(name));
    const QDir folder = QFileInfo(document->path()).dir();
    QList<Choice> choices;
    for (const edit::Use &use : found.uses) {
        const int line = use.range.start().line;
        choices.append({.id = QString::number(choices.size()),
                        .title = QStringLiteral("%1:%2").arg(folder.relativeFilePath(use.range.path()),
                                                             QString::number(line)),
                        .glyph = {"file", Role::Accent},
                        .description = use.range.file->lineText(line).trimmed().toString()});
    }
    const auto show = [document, uses = found.uses](const QString &id) {
        document->reveal(uses.at(id.toInt()).range);
    };
    auto *picker =
        new Picker(Tr::tr("Usages of %1").arg(name), Tr::tr("Search the files"), choices, show, parent);
    picker->showAt({(parent->width() - picker->width()) / 2, 0});
}

} // namespace

void findUsages(const Views &views)
{
    Document *document = views.document;
    const SourceEditor *editor = views.source->currentEditor();
    const QString path = editor->window()->focusWidget() == editor ? editor->source()->path() : QString();
    // An edit is given a blueprint of the present text, on another thread. This one changes nothing.
    const auto found = std::make_shared<Usages>();
    const auto search = [=, offset = editor->cursorOffset(),
                         selected =
                             selectedDefinition(document->selection())](const dsl::Blueprint &blueprint) {
        const std::optional<edit::Use> naming = edit::namingAt(blueprint, path, offset);
        found->definition = naming ? naming->definition : selected;
        found->uses = usesInOrder(blueprint, found->definition);
        return TextEdits();
    };
    const auto show = [document, found, parent = views.centre](const Result<> &searched) {
        if (searched)
            listUsages(document, *found, parent);
        else
            document->notify(searched.error());
    };
    document->run({.edit = search, .done = show, .context = views.centre});
}

} // namespace cyano::ui
