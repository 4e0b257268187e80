/** Whether the heads have one root, which every word reaches. */
export function isTree(heads) {
  const reachesRoot = (word) => {
    let at = word;
    for (let steps = 0; steps < heads.length && at > 0; steps++) at = heads[at - 1];
    return at === 0;
  };
  return heads.filter((head) => head === 0).length === 1 && heads.every((_, index) => reachesRoot(index + 1));
}
