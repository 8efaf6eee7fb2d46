#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/edit/new_files.h"
#include "core/blueprint/yaml/draft.h"

#include <map>

namespace cyano::edit {

struct FileEdits
{
    /// The text that the edits refer to.
    SourceFilePtr file;
    TextEdits edits;

    /// That file with the edits made.
    Result<SourceFilePtr> result() const;
};

/// One change to a blueprint, in however many of its files.
struct Edits
{
    Edits(TextEdits ofMain = {}) : main(std::move(ofMain)) {}

    TextEdits main;
    /// Each file once, however often it is imported, and none without edits.
    QList<FileEdits> imported;
    /// To be made along with the edits, which name them.
    QList<NewFile> newFiles;

    bool isEmpty() const { return main.isEmpty() && imported.isEmpty(); }
    /// Every file that changes, the main one first.
    QList<FileEdits> byFile(const dsl::Blueprint &blueprint) const;
};

/// Edits, or the reason for refusing. Plain TextEdits convert to edits of the main file.
class [[nodiscard]] EditResult : public Result<Edits>
{
public:
    using Result::Result;
    EditResult(const TextEdits &ofMain) : Result(Edits(ofMain)) {}
    EditResult(const Result<TextEdits> &ofMain)
        : Result(ofMain ? Result(Edits(*ofMain)) : Result(ofMain.failure()))
    {
    }
};

/// Fails, saying why, for a built-in file, a plugin's, a library's or a download.
Result<> checkFileEditable(const dsl::BlueprintFile &file);

/// A yaml::Draft of each file of a blueprint, which must outlive it.
class Drafts
{
public:
    explicit Drafts(const dsl::Blueprint &blueprint) : m_blueprint(blueprint) {}

    /// A file that is imported twice has one draft.
    yaml::Draft &of(const dsl::BlueprintFile &file);
    yaml::Draft &main() { return of(m_blueprint.files.first()); }
    /// Fails if any draft has, or if one has changed a file that is not editable.
    EditResult edits() const;

private:
    const dsl::Blueprint &m_blueprint;
    /// By the file's first index in the blueprint.
    std::map<qsizetype, yaml::Draft> m_drafts;
};

/// Edits of one file, as a change to the blueprint. Fails if the file is not editable.
EditResult inFile(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file,
                  const Result<TextEdits> &edits);

} // namespace cyano::edit
