#pragma once

#include "tests/conformance/scriptedmodel.h"

#include <QTcpServer>

namespace muster::test::conformance {

/// Speaks the Messages API on loopback for a ScriptedModel. It also stands as Claude Code's proxy, one that forwards
/// nothing, so that a run cannot reach the network and any attempt shows.
class ApiServer
{
public:
    /// Each reply reports `contextTokens` as read from the cache.
    ApiServer(ScriptedModel &model, int contextTokens);

    [[nodiscard]] QString url() const;
    /// The hosts that Claude Code asked the proxy for.
    [[nodiscard]] const QStringList &refusedHosts() const { return m_refusedHosts; }

private:
    void readRequest(QTcpSocket &socket);
    [[nodiscard]] QByteArray respond(const QByteArray &target, const QByteArray &body);

    ScriptedModel &m_model;
    int m_contextTokens;
    QStringList m_refusedHosts;
    QTcpServer m_server;
};

} // namespace muster::test::conformance
