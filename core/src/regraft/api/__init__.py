from regraft.api.standin import Child, Fault, Request, Response, Side, StandIn

__all__ = ["Child", "Fault", "Request", "Response", "Side", "StandIn"]
