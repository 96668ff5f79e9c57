import { list } from "../../../lib/format.ts";
import type { Offer } from "../../../state/catalogue/offer.ts";
import { useOffers } from "../../../state/catalogue/offers.ts";

/** A treebank's licence and makers, with links. `brief` names only the first of a long list. */
export function Terms({ offer, brief }: { offer: Offer; brief?: boolean }) {
  const { title, licence, contributors = [], links } = offer;
  const names =
    brief && contributors.length > 3
      ? [...contributors.slice(0, 2), `${contributors.length - 2} others`]
      : contributors;
  return (
    <>
      {licence && `${licence}${licence.includes("-NC") ? " (non-commercial)" : ""}. `}
      {names.length > 0 && `By ${list(names)}. `}
      {links.map(({ name, url }) => (
        <span key={url}>
          <a href={url} target="_blank" rel="noreferrer" aria-label={`${name} of ${title}`}>
            {name}
          </a>{" "}
        </span>
      ))}
    </>
  );
}

/** The full credit of the treebanks with these ids. */
export function Credits({ ids }: { ids: readonly string[] }) {
  const offers = useOffers()?.filter(({ id }) => ids.includes(id));
  return (
    <ul class="note notes credits">
      {offers?.map((offer) => (
        <li key={offer.id}>
          <strong>
            <bdi>{offer.title}</bdi>
          </strong>
          . <Terms offer={offer} />
        </li>
      ))}
    </ul>
  );
}
