"""The link by which friends join a table."""

import segno

from logic_solver.server.guards import Address
from logic_solver.server.refusals import Json
from logic_solver.server.seating import Seating


def invitation_json(table_id: str, seating: Seating, address: Address) -> Json:
    link = f"{address.link}#join/{seating.invitation}"
    return {
        "id": table_id,
        "key": seating.invitation,
        "link": link,
        "picture": segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True),
        "friends_can_reach_it": address.friends_can_reach_it,
    }
