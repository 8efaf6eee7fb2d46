#include "ui/common/document/change_runner.h"

#include "core/blueprint/edit/saving.h"
#include "core/blueprint/edit/sharers.h"
#include "core/blueprint/library/importers.h"
#include "core/blueprint/yaml/last_parse.h"
#include "ui/common/document/edit_command.h"
#include "ui/common/document/shared_step.h"
#include "ui/common/document/snapshot_maker.h"
#include "ui/common/document/workspace.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QUndoStack>

#include <QtConcurrentRun>

namespace cyano::ui {

namespace {

/// What the edits would do to the other blueprints that import the same files. Blocks.
QStringList breakagesElsewhere(const dsl::Blueprint &blueprint, const edit::Edits &edits,
                               const QStringList &openPaths, library::ImportOptions options)
{
    QStringList shared;
    QList<SourceFilePtr> edited;
    for (const edit::FileEdits &each : edits.imported) {
        const Result<SourceFilePtr> result = each.result();
        const dsl::BlueprintFile *file = blueprint.fileOf({each.file});
        if (!result || !file)
            continue;
        edited.append(*result);
        if (edit::concernsImporters(*file->document, *yaml::parseOrReuseLast(*result)))
            shared.append(each.file->path());
    }
    if (shared.isEmpty())
        return {};
    options.offline = true;
    library::ImportChain imports(options);
    return edit::breakagesOf(
        library::otherImportersOf(shared, blueprint.document().file()->path(), openPaths, options), edited,
        imports);
}

std::shared_ptr<SharedStep> lastSharedStep(const TextDocument &document)
{
    const QUndoStack &stack = *document.undoStack();
    return stack.index() > 0 ? EditCommand::at(stack, stack.index() - 1)->sharedStep() : nullptr;
}

} // namespace

void ChangeRunner::run(Change change)
{
    QObject *context = change.context ? change.context : this;
    const qsizetype place = m_nextPlace && change.edit ? (*m_nextPlace)++ : m_waiting.size();
    m_waiting.insert(std::min(place, m_waiting.size()), {std::move(change), context});
    if (!m_nextPlace)
        runWaiting();
}

bool ChangeRunner::isIdle() const
{
    return std::ranges::none_of(m_waiting, [](const Waiting &each) {
        return each.change.edit || each.change.arrange || each.change.context;
    });
}

void ChangeRunner::runWaiting()
{
    while (!m_isBusy && !m_waiting.isEmpty() && m_document->m_sidecar) {
        const Change change = m_waiting.first().change;
        if (!m_waiting.first().context || (change.joinsPrevious && m_previousRefused)) {
            m_previousRefused = true;
            m_waiting.removeFirst();
        } else if (!change.edit) {
            // A view's command that has waited for its turn reads the snapshot, which must have caught up.
            if (change.context && !change.arrange && m_document->m_maker->isCompiling())
                break;
            finish(apply(change, {}));
        } else if (m_document->m_maker->isCompiling()) {
            // Each change that edits a text starts a compile, for which the next one waits.
            break;
        } else if (m_document->isBroken()) {
            finish(fail(Document::tr("The YAML has a syntax error. Correct it in the source first.")));
        } else {
            work();
        }
    }
    // A change that was refused leads to no snapshot, for which a view may be waiting.
    if (std::exchange(m_wasAwaited, !isIdle()) && m_document->isCurrent())
        emit m_document->snapshotChanged();
}

void ChangeRunner::work()
{
    m_isBusy = true;
    QStringList openPaths;
    for (const Document *open : m_document->workspace()->blueprints())
        openPaths.append(open->path());
    const auto workOut = [edit = m_waiting.first().change.edit, isConfirmed = m_waiting.first().isConfirmed,
                          blueprint = m_document->blueprint(), openPaths,
                          options = m_document->workspace()->importOptions()] {
        Worked worked{edit(*blueprint)};
        if (worked.edits && !isConfirmed)
            worked.breakages = breakagesElsewhere(*blueprint, *worked.edits, openPaths, options);
        return worked;
    };
    auto *job = new QFutureWatcher<Worked>(this);
    connect(job, &QFutureWatcherBase::finished, this,
            [this, job, used = std::weak_ptr(m_document->blueprint())] {
                job->deleteLater();
                const Worked worked = job->future().takeResult();
                m_isBusy = false;
                // If anything was typed meanwhile, the edits no longer fit, and are worked out again.
                const bool fits = !m_document->m_maker->isCompiling() && !m_document->isBroken()
                                  && used.lock() == m_document->blueprint();
                if (fits && m_waiting.first().context)
                    take(worked);
                runWaiting();
            });
    job->setFuture(QtConcurrent::run(m_document->m_maker->worker(), workOut));
}

void ChangeRunner::take(const Worked &worked)
{
    if (!worked.edits)
        return finish(worked.edits.failure());
    if (!worked.breakages.isEmpty())
        return confirm(worked.breakages);
    QList<TextDocument *> imported;
    for (const edit::FileEdits &each : worked.edits->imported) {
        const Result<TextDocument *> opened = m_document->workspace()->openText(each.file->path());
        if (!opened)
            return finish(opened.failure());
        if ((*opened)->text() == each.file->text()) {
            imported.append(*opened);
        } else if (std::exchange(m_waiting.first().isRepeated, true)) {
            return finish(
                fail(Document::tr("%1 has changed on disk. Try again.").arg((*opened)->fileName())));
        } else {
            (*opened)->checkDisk();
            return m_document->recompile();
        }
    }
    finish(apply(Change(m_waiting.first().change), *worked.edits, imported));
}

void ChangeRunner::confirm(const QStringList &breakages)
{
    constexpr qsizetype mostListed = 6;
    QStringList lines = breakages.mid(0, mostListed);
    const QString folder = QFileInfo(m_document->path()).path() + u'/';
    for (QString &line : lines)
        line = QStringLiteral("• ") + (line.startsWith(folder) ? line.mid(folder.size()) : line);
    lines.prepend(
        Document::tr("This changes a file that other blueprints import, and would break %n of them:", nullptr,
                     int(breakages.size())));
    if (breakages.size() > mostListed)
        lines.append(QStringLiteral("…"));
    Waiting again = m_waiting.first();
    again.isConfirmed = true;
    again.change.joinsPrevious = false;
    finish(fail(Document::tr("This change would break other blueprints, so it needs your confirmation.")));
    emit m_document->confirmationWanted(again.change.title, lines.join(u"\n\n"),
                                        [self = QPointer(this), again] {
                                            if (self) {
                                                self->m_waiting.append(again);
                                                self->runWaiting();
                                            }
                                        });
}

void ChangeRunner::finish(const Result<> &outcome)
{
    const Change change = m_waiting.takeFirst().change;
    m_previousRefused = !outcome;
    const QScopedValueRollback place(
        m_nextPlace, change.edit || m_waiting.isEmpty() ? std::nullopt : std::optional<qsizetype>(0));
    if (change.done)
        change.done(outcome);
    else if (!outcome)
        m_document->notify(outcome.error());
}

Result<> ChangeRunner::apply(const Change &change, const edit::Edits &edits,
                             const QList<TextDocument *> &imported)
{
    // A view that hears of the edit may ask for another change.
    const QScopedValueRollback busy(m_isBusy, true);
    if (const Result<> allowed = m_document->check(edits.main);
        !allowed && (!edits.isEmpty() || change.arrange))
        return allowed;
    for (qsizetype i = 0; i < imported.size(); ++i) {
        if (const Result<> allowed = imported[i]->check(edits.imported[i].edits); !allowed)
            return allowed;
    }
    layout::Arrangement arranged = m_document->arrangement();
    if (change.arrange)
        change.arrange(arranged);
    if (edits.isEmpty() && arranged == m_document->arrangement())
        return {};
    if (const Result<> made = edit::createFiles(change.newFiles); !made)
        return made;
    BroughtFiles brought(m_document, edits.newFiles);
    if (const Result<> written = brought.write(); !written)
        return written;

    // The blueprint has the step even if its own text stays as it is, so that Undo works on the canvas.
    auto *command = new EditCommand(m_document, change.title, edits.main);
    command->setNewFiles(change.newFiles);
    if (!edits.newFiles.isEmpty())
        command->setBroughtFiles(brought);
    if (arranged != m_document->arrangement())
        command->setArrangement(m_document->arrangement(), arranged);
    command->setJoinsPrevious(change.joinsPrevious);
    if (imported.isEmpty()) {
        command->setMergeKey(change.mergeKey);
        m_document->undoStack()->push(command);
        return {};
    }
    std::shared_ptr<SharedStep> step = change.joinsPrevious ? lastSharedStep(*m_document) : nullptr;
    if (!step)
        step = std::make_shared<SharedStep>(m_document);
    step->assemble([&] {
        for (qsizetype i = 0; i < imported.size(); ++i) {
            auto *part = new EditCommand(imported[i], change.title, edits.imported[i].edits);
            part->setJoinsPrevious(lastSharedStep(*imported[i]) == step);
            part->share(step);
            imported[i]->undoStack()->push(part);
        }
        command->share(step);
        m_document->undoStack()->push(command);
    });
    return {};
}

} // namespace cyano::ui
