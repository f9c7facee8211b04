import { _decorator, Component } from 'cc';

const { ccclass } = _decorator;

@ccclass('EndingPopup')
export class EndingPopup extends Component {}
