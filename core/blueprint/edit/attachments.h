#pragma once

#include "core/blueprint/edit/needs.h"
#include "core/blueprint/edit/new_files.h"

namespace cyano::edit {

/// Texts that are being edited, by absolute path.
using UnsavedTexts = QHash<QString, SourceFilePtr>;

struct AttachedFile
{
    /// From the folder of the blueprint that it was copied from. A folder's ends in a slash.
    QString name;
    QByteArray bytes;
    bool isExecutable = false;
    /// The other attached files that this script names, or that this folder holds.
    QStringList companions;
};

/// What goes on the clipboard beside the YAML of copied nodes. Anybody may have put it there, so it holds
/// contents and never says what to read.
struct Attachments
{
    static constexpr auto mimeType = "application/x-cyanotype-attachments";

    /// The main file that they were copied from.
    QString origin;
    /// What each of the YAML's imports is there for.
    QHash<QString, QList<Need>> imports;
    /// A file's name by the way that the YAML spells it.
    QHash<QString, QString> scripts;
    OrderedMap<AttachedFile> files;

    QByteArray toBytes() const;
    /// No bytes are no attachments.
    static Result<Attachments> fromBytes(const QByteArray &bytes);
};

/// Attaches those of the scripts and folders that exist, and the files of the blueprint's folder that they
/// name.
void attachScripts(Attachments &attachments, const dsl::Blueprint &blueprint, const QStringList &scripts,
                   const UnsavedTexts &unsaved);

struct PlacedScripts
{
    QList<NewFile> files;
    /// The scripts that have another path here, by the way that the YAML spells them.
    QHash<QString, QString> moved;
};

/// Finds a place inside `folder` for each script. An equal file is shared. If a different one has the name, a
/// script gets a number. A file that a script names cannot be renamed, so a clash there fails.
Result<PlacedScripts> placeScripts(const Attachments &attachments, const QStringList &scripts,
                                   const QString &folder, const UnsavedTexts &unsaved);

} // namespace cyano::edit
