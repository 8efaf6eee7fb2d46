#pragma once

#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/edit/edits.h"

// An include may be imported by several blueprints, and an edit is made for only one of them.

namespace cyano::edit {

/// Gives edited texts in place of those that another resolver finds.
class EditedImports : public dsl::ImportResolver
{
public:
    explicit EditedImports(dsl::ImportResolver &resolver) : m_resolver(resolver) {}

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override;
    bool fileExists(const QString &path) override { return m_resolver.fileExists(path); }
    SourceFilePtr edited(const SourceFilePtr &file) const;

    QList<SourceFilePtr> files;

private:
    dsl::ImportResolver &m_resolver;
};

/// Whether an edit changes what a file defines or names. One that only changes values breaks no importer.
bool concernsImporters(const yaml::Document &before, const yaml::Document &after);

/// A sentence for each of these blueprints that the edited files would break. It compiles each one twice.
QStringList breakagesOf(const QList<SourceFilePtr> &blueprints, const QList<SourceFilePtr> &edited,
                        dsl::ImportResolver &resolver);

} // namespace cyano::edit
