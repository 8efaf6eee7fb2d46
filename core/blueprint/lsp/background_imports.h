#pragma once

#include "core/blueprint/library/import_chain.h"

#include <QSet>

namespace cyano::lsp {

/// Answers imports at once from this machine, and asks servers on another thread, so that a slow server never
/// holds up the editor.
class BackgroundImports : public dsl::ImportResolver
{
public:
    /// `arrived` is called on another thread when a server has answered, perhaps after this object is gone.
    BackgroundImports(library::ImportOptions options, std::function<void()> arrived);

    /// They never reach the network.
    library::ImportOptions &localOptions() { return m_local; }
    /// Whether a server has answered since the last call.
    bool takeNews();
    /// Has the next compile ask the servers again.
    void expireAnswers() { m_asked.clear(); }

    QList<dsl::ImportResult> resolve(const QList<dsl::ImportRequest> &requests) override;
    bool fileExists(const QString &path) override;

private:
    struct Answers;

    bool needsServer(const dsl::ImportRequest &request, const dsl::ImportResult &local) const;
    dsl::ImportResult fromServer(const dsl::ImportRequest &request, const dsl::ImportResult &local);

    library::ImportOptions m_remote;
    library::ImportOptions m_local;
    std::function<void()> m_arrived;
    QSet<QString> m_asked;
    std::shared_ptr<Answers> m_answers;
};

} // namespace cyano::lsp
