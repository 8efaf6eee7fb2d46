#include "ui/common/source/selection_link.h"

#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/tokens.h"
#include "core/blueprint/yaml/path.h"
#include "ui/common/document/document.h"
#include "ui/common/source/source_editor.h"

#include <QScopedValueRollback>

namespace cyano::ui {

namespace {

QList<SourceRange> rangesOf(const dsl::Blueprint &blueprint, const Selection &selection, const QString &file)
{
    QList<SourceRange> ranges;
    const auto addDefinition = [&](const QString &section, const QString &name) {
        const edit::Home home = edit::homeOf(blueprint, {section, name});
        const Value root = home.document().value();
        if (const Entry *entry = root[section].map().find(home.path.last().string()))
            ranges.append(entry->range());
    };
    for (const QString &name : selection.nodes) {
        if (const dsl::Node *node = blueprint.nodes.find(name))
            ranges.append(node->range);
    }
    for (const EdgeId &edge : selection.edges) {
        if (const dsl::Node *node = blueprint.nodes.find(edge.source))
            ranges.append(node->relationships.value(edge.index).definition.range());
    }
    for (const QString &name : selection.groups)
        addDefinition("groups", name);
    if (!selection.definition.name.isEmpty())
        addDefinition(selection.definition.section, selection.definition.name);
    ranges.removeIf([&](const SourceRange &range) { return range.path() != file; });
    return ranges;
}

} // namespace

SelectionLink::SelectionLink(SourceEditor *editor, Document *blueprint)
    : QObject(editor), m_editor(editor), m_blueprint(blueprint)
{
    connect(editor, &SourceEditor::cursorMovedByUser, this, [this] {
        if (m_editor->hasFocus() && !m_isShowing)
            schedule(Pending::SelectAtCursor);
    });
    connect(blueprint, &Document::selectionChanged, this, [this](QObject *origin) {
        schedule(origin == this ? Pending::Nothing : Pending::ShowSelection);
    });
    connect(blueprint, &Document::snapshotChanged, this, &SelectionLink::catchUp);
}

void SelectionLink::schedule(Pending pending)
{
    m_pending = pending;
    // Not from inside the editor's own signal, when its text and the document's may differ.
    QMetaObject::invokeMethod(this, &SelectionLink::catchUp, Qt::QueuedConnection);
}

void SelectionLink::catchUp()
{
    if (!m_blueprint->isCurrent() || m_blueprint->isBroken())
        return;
    const Pending pending = std::exchange(m_pending, Pending::Nothing);
    if (pending == Pending::SelectAtCursor)
        selectAtCursor();

    constexpr qsizetype mostMarked = 200;
    const QList<SourceRange> ranges =
        rangesOf(*m_blueprint->blueprint(), m_blueprint->selection(), m_editor->source()->path())
            .mid(0, mostMarked);
    QList<QTextCursor> blocks;
    for (const SourceRange &range : ranges)
        blocks.append(m_editor->cursorFor(range.begin, range.end));
    m_editor->setSelectedBlocks(blocks);

    const int cursor = m_editor->cursorOffset();
    if (pending == Pending::ShowSelection && !ranges.isEmpty()
        && (cursor < ranges.last().begin || cursor > ranges.last().end)) {
        const QScopedValueRollback guard(m_isShowing, true);
        m_editor->select(ranges.last().begin, ranges.last().begin);
    }
}

void SelectionLink::selectAtCursor()
{
    const dsl::Blueprint &blueprint = *m_blueprint->blueprint();
    const auto home = std::ranges::find_if(blueprint.files, [this](const dsl::BlueprintFile &each) {
        return each.document->file()->path() == m_editor->source()->path();
    });
    if (home == blueprint.files.end())
        return;
    const SourceFile &file = *home->document->file();
    const int line = file.positionAt(m_editor->cursorOffset()).line;
    const QList<edit::Token> tokens = edit::tokensOf(file.lineText(line));
    const auto first = std::ranges::find_if(
        tokens, [](const edit::Token &token) { return token.kind != edit::Token::Kind::Dash; });
    if (first == tokens.end() || first->kind == edit::Token::Kind::Comment)
        return;
    const yaml::Node *node = home->document->nodeAt(file.lineStart(line) + first->begin);
    const yaml::Path path = node ? yaml::pathOf(*node) : yaml::Path();

    static const QStringList definitions = {"inputs",     "outputs",       "capabilities",
                                            "node_types", "relationships", "data_types"};
    const QString name = edit::nameInBlueprint(*home, yaml::keyName(path.value(1)));
    Selection selection;
    if (path.size() > 1 && path[0] == "groups")
        selection.groups.append(name);
    else if (path.size() > 3 && path[0] == "node_templates" && path[2] == "relationships"
             && path[3].isInteger())
        selection.edges.append({name, int(path[3].toInteger())});
    else if (path.size() > 1 && path[0] == "node_templates")
        selection.nodes.append(name);
    else if (path.size() > 1 && definitions.contains(path[0].string()))
        selection.definition = {path[0].string(), name};
    m_blueprint->select(selection, this);
}

} // namespace cyano::ui
