import type { Word } from "../../syntax/word.js";
import { classesOf } from "./relations.js";

/** A dependency tree laid out for the rules. Words go by position, and position 0 stands above the root. */
export class Tree {
  readonly head: number[] = [0];
  readonly relation: string[] = [""];
  /** With `nextSibling`, a word's dependents in sentence order. 0 ends the list. */
  readonly firstChild: number[] = [0];
  readonly nextSibling: number[] = [0];
  private readonly classes: number[] = [0];

  constructor(private readonly words: readonly Word[]) {
    for (const { head, deprel } of words) {
      const relation = head === 0 ? "root" : deprel;
      this.head.push(head);
      this.relation.push(relation);
      this.classes.push(classesOf(relation));
      this.firstChild.push(0);
      this.nextSibling.push(0);
    }
    for (let word = words.length; word > 0; word--) {
      this.nextSibling[word] = this.firstChild[this.head[word]];
      this.firstChild[this.head[word]] = word;
    }
  }

  /** Whether the word's relation is in any of these classes. */
  is(word: number, classes: number): boolean {
    return (this.classes[word] & classes) !== 0;
  }

  upos(word: number): string {
    return this.words[word - 1].upos;
  }

  text(word: number): string {
    return this.words[word - 1].text;
  }

  dependents(word: number, relation: string): number[] {
    const found: number[] = [];
    for (let child = this.firstChild[word]; child; child = this.nextSibling[child]) {
      if (this.relation[child] === relation) found.push(child);
    }
    return found;
  }

  /** Adds a word and what lies below it to `phrase`, later dependents first, leaving out each refused subtree. */
  walk(from: number, phrase: number[], refuses?: (head: number, dependent: number) => boolean): void {
    const stack = [from];
    for (let word = stack.pop(); word; word = stack.pop()) {
      phrase.push(word);
      for (let child = this.firstChild[word]; child; child = this.nextSibling[child]) {
        if (!refuses?.(word, child)) stack.push(child);
      }
    }
  }
}
