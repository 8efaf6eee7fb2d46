#include "ui/common/document/text_document.h"

#include "core/blueprint/edit/saving.h"
#include "core/blueprint/library/copies.h"
#include "ui/common/document/edit_command.h"

#include <QFileInfo>
#include <QUndoStack>

namespace cyano::ui {

namespace {

TextEdit difference(const QString &from, const QString &to)
{
    qsizetype head = std::ranges::mismatch(from, to).in1 - from.begin();
    // A CRLF or a surrogate pair is never split.
    if (head > 0 && (from[head - 1] == u'\r' || from[head - 1].isHighSurrogate()))
        --head;
    qsizetype tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
    if (tail > 0 && (from[from.size() - tail] == u'\n' || from[from.size() - tail].isLowSurrogate()))
        --tail;
    return {int(head), int(from.size() - tail), to.mid(head, to.size() - head - tail)};
}

bool isSame(const SourceFile &a, const SourceFile &b)
{
    return a.text() == b.text() && a.hasBom() == b.hasBom();
}

} // namespace

TextDocument::TextDocument(SourceFilePtr file, QObject *parent)
    : QObject(parent), m_file(std::move(file)), m_savedFile(m_file), m_undoStack(new QUndoStack(this))
{
    connect(m_undoStack, &QUndoStack::cleanChanged, this,
            [this](bool clean) { emit modifiedChanged(!clean); });
}

TextDocument::~TextDocument()
{
    // The stack announces that it is clean as it goes.
    m_undoStack->disconnect(this);
}

QString TextDocument::fileName() const
{
    return QFileInfo(path()).fileName();
}

bool TextDocument::isModified() const
{
    return !m_undoStack->isClean();
}

Result<> TextDocument::refusal() const
{
    const std::optional<library::KeptCopy> copy = library::keptCopyAt(path());
    return fail(copy ? copy->explanation : tr("%1 cannot be changed.").arg(fileName()));
}

Result<> TextDocument::check(const TextEdits &edits) const
{
    if (m_readOnly)
        return refusal();
    if (const auto result = applyEdits(text(), edits); !result)
        return result.failure();
    return {};
}

Result<> TextDocument::apply(const QString &title, const TextEdits &edits)
{
    const Result<> allowed = check(edits);
    if (allowed && !edits.isEmpty())
        m_undoStack->push(new EditCommand(this, title, edits));
    return allowed;
}

Result<> TextDocument::replaceText(const QString &title, const QString &text)
{
    return apply(title, text == this->text() ? TextEdits() : TextEdits{difference(this->text(), text)});
}

Result<> TextDocument::type(const TextEdit &edit, QObject *origin)
{
    if (const Result<> allowed = check({edit}); !allowed)
        return allowed;
    auto *command = new EditCommand(this, tr("Typing"), {edit});
    command->setMergeKey(QStringLiteral("typing %1").arg(m_typingRun));
    command->setTypedIn(origin ? origin : this);
    m_undoStack->push(command);
    return {};
}

void TextDocument::change(const TextEdits &edits, QObject *origin)
{
    const SourceFilePtr before = m_file;
    m_file = SourceFile::fromText(path(), *applyEdits(text(), edits), before->hasBom());
    emit edited(edits, before, origin);
}

Result<> TextDocument::save()
{
    if (m_readOnly)
        return refusal();
    return saveAs(path());
}

Result<> TextDocument::saveAs(const QString &path)
{
    const QString target = QFileInfo(path).absoluteFilePath();
    if (const Result<> allowed = library::checkNotKeptCopy(target); !allowed)
        return allowed;
    // A blueprint is also modified by a change to its positions, or to one of its imports.
    if (const Result<> written =
            edit::isOnDisk(*m_file, target) ? Result<>() : edit::saveFile(*m_file, target);
        !written)
        return written;
    const bool moved = target != this->path();
    if (moved)
        m_file = SourceFile::fromText(target, text(), m_file->hasBom());
    m_savedFile = m_file;
    m_readOnly = false;
    setDiskState(DiskState::AsSaved);
    if (moved)
        emit pathChanged();
    if (const Result<> companions = saveCompanions(target); !companions) {
        m_undoStack->resetClean();
        return companions;
    }
    m_undoStack->setClean();
    emit saved();
    return {};
}

Result<> TextDocument::saveCompanions(const QString &)
{
    return {};
}

void TextDocument::checkDisk()
{
    const Result<SourceFilePtr> onDisk = SourceFile::read(path());
    if (m_readOnly) {
        // A copy that was replaced is shown as it now is, with no step to undo.
        if (onDisk && !isModified() && !isSame(**onDisk, *m_file)) {
            change({difference(text(), (*onDisk)->text())}, nullptr);
            m_file = m_savedFile = *onDisk;
        }
        return;
    }
    // A file that was saved again in another encoding still holds someone's work, so Save must ask first.
    if (!onDisk)
        setDiskState(isModified() && m_diskState != DiskState::Unreadable && QFileInfo::exists(path())
                         ? DiskState::Changed
                         : DiskState::Unreadable);
    else if (isSame(**onDisk, *m_savedFile))
        setDiskState(DiskState::AsSaved);
    else if ((isModified() && !isSame(**onDisk, *m_file)) || !reload())
        setDiskState(DiskState::Changed);
}

Result<> TextDocument::reload()
{
    const Result<SourceFilePtr> onDisk = SourceFile::read(path());
    if (!onDisk)
        return onDisk.failure();
    if (const Result<> replaced = replaceText(tr("Reload"), (*onDisk)->text()); !replaced)
        return replaced;
    m_file = m_savedFile = *onDisk;
    m_undoStack->setClean();
    setDiskState(DiskState::AsSaved);
    return {};
}

void TextDocument::keepEdits()
{
    const Result<SourceFilePtr> onDisk = SourceFile::read(path());
    if (onDisk)
        m_savedFile = *onDisk;
    // No amount of undoing now leads to what is on disk.
    m_undoStack->resetClean();
    setDiskState(onDisk ? DiskState::AsSaved : DiskState::Unreadable);
}

void TextDocument::setDiskState(DiskState state)
{
    if (std::exchange(m_diskState, state) != state)
        emit diskStateChanged();
}

} // namespace cyano::ui
