#include "app/cyano/commands.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/blueprint/assist/outside_knowledge.h"
#include "core/blueprint/lsp/server.h"

#include <array>
#include <condition_variable>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <thread>

namespace cyano::cli {

namespace {

/// What the editor has sent and the server has not yet read.
class EditorInput
{
public:
    struct Batch
    {
        QList<lsp::Frame> frames;
        bool isLast = false;
    };

    /// Runs on a thread of its own until the editor closes the stream.
    void readAll()
    {
        lsp::FrameReader reader;
        std::streambuf &input = *std::cin.rdbuf();
        std::array<char, 1 << 16> bytes{};
        while (input.sgetc() != std::char_traits<char>::eof()) {
            const auto ready = std::clamp<std::streamsize>(input.in_avail(), 1, bytes.size());
            add({reader.read(QByteArrayView(bytes.data(), input.sgetn(bytes.data(), ready)))});
        }
        add({.isLast = true});
    }

    void wake()
    {
        const std::scoped_lock lock(m_mutex);
        m_isWoken = true;
        m_changed.notify_all();
    }

    /// Waits for a message, the end or `wake`.
    Batch take()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_isWoken; });
        m_isWoken = false;
        m_waitingBytes = 0;
        m_changed.notify_all();
        return std::exchange(m_waiting, {});
    }

private:
    void add(const Batch &batch)
    {
        if (batch.frames.isEmpty() && !batch.isLast)
            return;
        std::unique_lock lock(m_mutex);
        // An editor that sends faster than the server reads is made to wait.
        m_changed.wait(lock, [this] { return m_waitingBytes < lsp::maxMessageBytes; });
        for (const lsp::Frame &frame : batch.frames)
            m_waitingBytes += qint64(sizeof frame) + (frame ? frame->size() : frame.error().size());
        m_waiting.frames += batch.frames;
        m_waiting.isLast = batch.isLast;
        m_isWoken = true;
        m_changed.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    Batch m_waiting;
    qint64 m_waitingBytes = 0;
    bool m_isWoken = false;
};

Exit serveEditor(const QCommandLineParser &arguments)
{
    const Result<library::ImportOptions> imports = importOptionsFor(arguments);
    if (!imports)
        return usageError(imports.error());
    // This gives std::cin a buffer that can say how much has arrived.
    std::ios::sync_with_stdio(false);
    EditorInput input;
    lsp::Server server({.send = [](const QByteArray &body) { writeBytes(stdout, lsp::framed(body)); },
                        .wake = [&input] { input.wake(); },
                        .imports = *imports,
                        .outside = assist::outsideKnowledge(),
                        .programFolder = QCoreApplication::applicationDirPath()});
    std::thread(&EditorInput::readAll, &input).detach();
    for (bool isOver = false; !isOver;) {
        const EditorInput::Batch batch = input.take();
        for (const lsp::Frame &frame : batch.frames) {
            if (!server.wasToldToExit())
                server.receive(frame);
        }
        server.settle();
        isOver = batch.isLast || server.wasToldToExit();
    }
    // All is flushed, and the reader or a download may be waiting still.
    std::_Exit(int(server.wasShutDown() ? Exit::Success : Exit::Failed));
}

} // namespace

Commands languageServerCommands()
{
    return {{"lsp",
             Tr::tr("Serve an editor as a language server, on standard input and output."),
             {},
             {{"stdio", Tr::tr("Changes nothing. Some editors always pass it.")}},
             serveEditor}};
}

} // namespace cyano::cli
